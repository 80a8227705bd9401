#include "view/library/game_list_model.h"

#include "model/base/ascii.h"
#include "model/records/listed_game.h"
#include "view/board/look.h"
#include "view/common/figures.h"
#include "view/common/icons.h"

namespace flipside {
namespace {

const std::string& wordsIn(const GameInfo& info, int column) {
    switch (column) {
    case GameListModel::Black:
        return info.players.black;
    case GameListModel::White:
        return info.players.white;
    case GameListModel::Event:
        return info.event;
    case GameListModel::Date:
        return info.date;
    default:
        return info.result.sgf();
    }
}

/// Sorting and filtering go by what can be seen.
std::string_view shownWordsIn(const ListedGame& game, int column) {
    return Figures::head(wordsIn(game.record.info, column), Figures::mostLineBytes);
}

/// So that "lepine" finds "Lépine".
QString withoutAccents(const QString& text) {
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar c) {
        return c.isMark();
    });
}

} // namespace

void GameListModel::clear() {
    beginResetModel();
    all_ = rows_ = {};
    batchesRead_ = 0;
    subset_.clear();
    faulty_ = 0;
    isMixed_ = false;
    endResetModel();
}

void GameListModel::add(const GameBatch& batch) {

    std::vector<Row> shown;
    for (const ListedGame& game : *batch) {
        all_.push_back({&game, gameCount() + 1});
        faulty_ += game.problem ? 1 : 0;
        isMixed_ = isMixed_ || game.record.game != all_.front().game->record.game;
        if (passesFilter(all_.back())) {
            shown.push_back(all_.back());
        }
    }
    if (shown.empty()) {
        return;
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(shown.size()) - 1);
    rows_.insert(rows_.end(), shown.begin(), shown.end());
    endInsertRows();
}

void GameListModel::readNew() {
    while (batchesRead_ < collection_.batches().size()) {
        add(collection_.batches()[batchesRead_++]);
    }
}

int GameListModel::rowOf(const std::string& path) const {
    const auto found =
        std::ranges::find_if(rows_, [&](const Row& row) { return row.game->isFrom(path); });
    return found == rows_.end() ? 0 : static_cast<int>(found - rows_.begin());
}

bool GameListModel::passesFilter(const Row& row) const {
    const ListedGame& game = *row.game;
    if (hasSubset() && !std::ranges::binary_search(subset_, row.number - 1)) {
        return false;
    }
    if (words_.isEmpty()) {
        return true;
    }
    std::string all(game.record.game ? game.record.game->id() : "");
    for (const int column : {Black, White, Event, Date, Result}) {
        all.append(" ").append(shownWordsIn(game, column));
    }
    QString text = QString::fromStdString(all);
    if (text.size() != std::ssize(all)) {
        text = withoutAccents(text);
    }
    return std::ranges::all_of(
        words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void GameListModel::setFilter(const QString& words) {
    beginResetModel();
    words_ = withoutAccents(words).simplified().split(' ', Qt::SkipEmptyParts);
    rows_.clear();
    std::ranges::copy_if(all_, std::back_inserter(rows_),
                         [this](const Row& row) { return passesFilter(row); });
    endResetModel();
}

void GameListModel::setSubset(std::vector<int> places) {
    subset_ = std::move(places);
    setFilter(words_.join(' '));
}

bool GameListModel::isBefore(const Row& a, const Row& b, int column) {
    const auto compare = [&](const auto& key) {
        return std::pair(key(*a.game), a.number) < std::pair(key(*b.game), b.number);
    };
    switch (column) {
    case Number:
        return a.number < b.number;
    case Pieces:
        return compare(
            [](const ListedGame& game) { return game.pieces.black - game.pieces.white; });
    case Result:
        return compare([](const ListedGame& game) { return game.record.info.result.lead(); });
    case Kind:
        return compare(
            [](const ListedGame& game) { return game.record.game ? game.record.game->id() : ""; });
    default:
        const std::string_view first = shownWordsIn(*a.game, column);
        const std::string_view second = shownWordsIn(*b.game, column);
        const auto order = std::lexicographical_compare_three_way(
            first.begin(), first.end(), second.begin(), second.end(), [](char x, char y) {
                return static_cast<unsigned char>(ascii::lower(x)) <=>
                       static_cast<unsigned char>(ascii::lower(y));
            });
        return std::is_eq(order) ? a.number < b.number : std::is_lt(order);
    }
}

void GameListModel::sort(int column, Qt::SortOrder order) {
    const auto inOrder = [&](const Row& a, const Row& b) {
        return order == Qt::AscendingOrder ? isBefore(a, b, column) : isBefore(b, a, column);
    };
    if (std::ranges::is_sorted(all_, inOrder)) {
        return;
    }
    std::ranges::sort(all_, inOrder);
    setFilter(words_.join(' '));
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int GameListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString GameListModel::textOf(const Row& row, int column) const {
    const ListedGame& game = *row.game;
    if (column == Number) {
        return QString::number(row.number);
    }
    if (column == Result) {
        return Figures::result(game.record.info.result,
                               sideNames_(game.record.game ? *game.record.game : defaultGame()));
    }
    if (column != Pieces && column != Kind) {
        return Figures::line(wordsIn(game.record.info, column));
    }
    if (!game.record.game) {
        return {};
    }
    if (column == Kind) {
        return lookOf(*game.record.game).title();
    }
    const bool isDecided = game.isFinished || game.record.info.result.isDecided();
    if (!game.record.game->facts().countsPieces) {
        return isDecided ? textOf(row, Result) : tr("unfinished");
    }
    return (isDecided ? tr("%1–%2") : tr("%1–%2 so far"))
        .arg(game.pieces.black)
        .arg(game.pieces.white);
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    if (role == Qt::DisplayRole) {
        return textOf(row, index.column());
    }
    if (role == Qt::DecorationRole && index.column() == Number && row.game->problem) {
        return symbolIcon("warning");
    }
    return {};
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("No."),  tr("Black"), tr("White"),  tr("Event"),
                       tr("Date"), tr("Score"), tr("Result"), tr("Game")}
        .value(section);
}

} // namespace flipside
