#include "view/library/game_list_model.h"

#include "model/catalog/game_list.h"
#include "model/records/tags.h"
#include "view/board/look.h"
#include "view/common/figures.h"

#include <QTimer>

namespace flipside {

void GameListModel::setGames(Games games) {
    asked_.clear();
    if (*games == *games_) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    games_ = std::move(games);
    endResetModel();
}

void GameListModel::addRows(const std::vector<LibraryRow>& rows) {
    // A row that is dropped to make room must be asked for again.
    if (rows_.size() + std::ssize(rows) > mostRowsKept) {
        rows_.clear();
        asked_.clear();
    }
    for (const LibraryRow& row : rows) {
        rows_.insert(row.summary.id, new LibraryRow(row));
        asked_ << row.summary.id;
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

const LibraryRow* GameListModel::rowAt(int row) const {
    const GameId game = (*games_)[row];
    if (!asked_.contains(game)) {
        asked_ << game;
        if (wanted_.empty()) {
            QTimer::singleShot(0, this, &GameListModel::askForRows);
        }
        wanted_.push_back(game);
    }
    return rows_.object(game);
}

void GameListModel::askForRows() {
    emit rowsWanted(std::exchange(wanted_, {}));
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_->size());
}

int GameListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString GameListModel::resultOf(const LibraryRow& row) const {
    const flipside::Result& result = row.info.result;
    if (!result.winner()) {
        return result.isDecided() ? tr("Draw") : tr("Unfinished");
    }
    QString who = !row.ownSide ? tr("%1 won").arg(sideNames_(*row.game)[*result.winner()])
                  : row.ownSide == result.winner() ? tr("You won")
                                                   : tr("You lost");
    switch (result.manner()) {
    case flipside::Result::Manner::Resignation:
        //: %1 is "You lost" or "Black won".
        return tr("%1 by resignation").arg(who);
    case flipside::Result::Manner::Time:
        return tr("%1 on time").arg(who);
    default:
        return who;
    }
}

QString GameListModel::textOf(const LibraryRow& row, int column) const {
    switch (column) {
    case Black:
    case White:
        return Figures::line(row.info.players[column == Black ? Side::Black : Side::White]);
    case Result:
        return resultOf(row);
    case Event:
        return Figures::line(row.info.event);
    case Date:
        return Figures::line(row.info.date);
    case Accuracy: {
        QStringList figures;
        for (const Side side : bothSides) {
            if (side == row.ownSide.value_or(side) &&
                row.summary.accuracy[side] != GameSummary::noAccuracy) {
                figures << tr("%1%").arg(row.summary.accuracy[side]);
            }
        }
        return figures.join(" · ");
    }
    default:
        return {};
    }
}

QString GameListModel::detailOf(const LibraryRow& row, int column) const {
    if (column == Black || column == White) {
        const std::string_view rating =
            tagValue(row.info.tags, column == Black ? tag_names::blackElo : tag_names::whiteElo);
        return row.ownSide == (column == Black ? Side::Black : Side::White) ? tr("You")
                                                                            : Figures::line(rating);
    }
    QStringList parts;
    if (column == Result) {
        if (row.game->facts().countsPieces) {
            parts << tr("%1–%2")
                         .arg(row.lastBoard.count(Piece::Black))
                         .arg(row.lastBoard.count(Piece::White));
        }
        parts << (row.game == &defaultGame() ? QString::fromStdString(row.opening)
                                             : lookOf(*row.game).title());
        parts << (row.info.result.isDecided() ? QString() : Figures::line(row.info.result.sgf()));
    } else if (column == Event) {
        parts << Figures::line(tagValue(row.info.tags, labelsTag));
    }
    parts.removeAll("");
    return parts.join(" · ");
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    const bool isText =
        role == Qt::DisplayRole || role == detailRole || role == Qt::AccessibleTextRole;
    const LibraryRow* row = isText ? rowAt(index.row()) : nullptr;
    if (!row) {
        return {};
    }
    if (role != Qt::AccessibleTextRole) {
        return role == detailRole ? detailOf(*row, index.column()) : textOf(*row, index.column());
    }
    // The first cell speaks for the row, whose other columns may be hidden.
    QStringList spoken;
    for (int column = 1; column < ColumnCount; ++column) {
        const QString text = (textOf(*row, column) + ' ' + detailOf(*row, column)).trimmed();
        if (!text.isEmpty() && (index.column() == Board || index.column() == column)) {
            spoken << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString() + ": " + text;
        }
    }
    return spoken.join(". ");
}

QVariant GameListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Added"), tr("Black"), tr("White"),   tr("Result"),
                       tr("Event"), tr("Date"),  tr("Accuracy")}
        .value(section);
}

} // namespace flipside
