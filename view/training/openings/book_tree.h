#pragma once

#include "model/rules/score.h"
#include "view/library/preparation/line_list.h"

namespace flipside {

/// The openings, a move to a row, with those of the player's repertoire ticked. A branch is read
/// when it is opened, and rows keep their places when they are read again.
class BookTree : public LineList {
    Q_OBJECT

public:
    struct Branch {
        Move move;
        /// The book's, for the side that makes the move.
        std::optional<Score> score;
        int games = 0;
        /// The games that go on from the position with any move.
        int outOf = 0;
        bool isPrepared = false;
    };
    using Source = std::function<std::vector<Branch>(const OpeningLine&)>;

    BookTree(Source source, QWidget* parent);

    const OpeningLine& chosen() const;
    /// The line must be legal. It gets rows if it has none.
    void choose(const std::vector<Move>& moves);
    /// Reads every open branch again.
    void refresh();

signals:
    void lineChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Column : std::uint8_t { Moves, BookScore, Games };
    struct Row;

    Row& rowAfter(Row& parent, Move move);
    void readBranch(Row& row);
    void showBranch(Row& row, const Branch& branch);

    Source source_;
    Row* start_;
};

} // namespace flipside
