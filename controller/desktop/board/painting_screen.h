#pragma once

#include "controller/desktop/board/grid_input.h"
#include "controller/desktop/shell/screen.h"
#include "model/base/edit_history.h"
#include "model/base/grid_edits.h"
#include "view/common/painting_commands.h"
#include "view/shell/shell_commands.h"

namespace flipside {

/// A screen in which a grid is painted. A drag lives here until it is released, and is then one
/// step of the history.
template <class Cells>
class PaintingScreen : public Screen {
public:
    const EditHistory<Cells>& history() const { return history_; }
    /// With the drag in progress.
    const Cells& shown() const { return stroke_ ? stroke_->draft : history_.current(); }

    void leave() override { release(); }

protected:
    struct Stroke {
        Square start;
        /// Where the pointer was before its latest move, and where it is.
        Square previous;
        Square end;
        Qt::MouseButton button;
        Cells draft;

        /// Paints the way from the previous square to the latest, which a fast drag leaps over.
        template <class Value>
        void paintFreehand(Value value) {
            for (const Square square : squaresAlong(previous, end)) {
                draft[square] = value;
            }
        }
    };

    PaintingScreen(MainWindow& window, Cells start) : Screen(window), history_(std::move(start)) {
        bind(ShellCommands::undo, {[this] { changeHistory(&EditHistory<Cells>::undo); },
                                   [this] { return history_.canUndo() || isMidStroke(); }});
        bind(ShellCommands::redo, {[this] { changeHistory(&EditHistory<Cells>::redo); },
                                   [this] { return history_.canRedo() && !isMidStroke(); }});
    }

    /// Brings the stroke's draft up to date.
    virtual void paint(Stroke& stroke) = 0;
    /// `isSettled` is false in mid-drag.
    virtual void showCells(bool isSettled) = 0;

    const std::optional<Stroke>& stroke() const { return stroke_; }

    void listenTo(GridInput& input) {
        connect(&input, &GridInput::pressed, this, [this](Square square, Qt::MouseButton button) {
            // Typing can name a square that is off the grid.
            if (square.column >= history_.current().columns() ||
                square.row >= history_.current().rows()) {
                return;
            }
            stroke_ = Stroke{square, square, square, button, history_.current()};
            extendStroke(square);
        });
        connect(&input, &GridInput::dragged, this, [this](Square square) {
            if (stroke_ && square != stroke_->end) {
                extendStroke(square);
            }
        });
        connect(&input, &GridInput::released, this, [this] { release(); });
        connect(&input, &GridInput::cancelled, this, [this] {
            stroke_.reset();
            update(true);
        });
    }

    void edit(const std::function<Cells(Cells)>& change) {
        release();
        history_.record(change(history_.current()));
        update(true);
    }

    /// The command is one step of the history, and is enabled when it would change something.
    void bindEdit(Command command, const std::function<Cells(Cells)>& change) {
        bind(command, {[this, change] { edit(change); },
                       [this, change] { return change(shown()) != shown(); }});
    }

    /// The directions are those on the screen.
    void bindShifts(const GridScene& grid) {
        const auto bindShift = [this, &grid](Command command, int right, int down) {
            bindEdit(command, [&grid, right, down](const Cells& cells) {
                const int way = grid.isTurned() ? -1 : 1;
                return shifted(cells, way * right, way * down);
            });
        };
        bindShift(PaintingCommands::shiftLeft, -1, 0);
        bindShift(PaintingCommands::shiftRight, 1, 0);
        bindShift(PaintingCommands::shiftUp, 0, -1);
        bindShift(PaintingCommands::shiftDown, 0, 1);
    }

    void restart(EditHistory<Cells> history) {
        stroke_.reset();
        history_ = std::move(history);
    }

private:
    bool isMidStroke() const { return stroke_ && stroke_->draft != history_.current(); }

    void extendStroke(Square square) {
        stroke_->previous = std::exchange(stroke_->end, square);
        paint(*stroke_);
        update(false);
    }

    void release() {
        if (!stroke_) {
            return;
        }
        history_.record(std::move(stroke_->draft));
        stroke_.reset();
        update(true);
    }

    void changeHistory(void (EditHistory<Cells>::*step)()) {
        release();
        (history_.*step)();
        update(true);
    }

    void update(bool isSettled) {
        showCells(isSettled);
        emit changed();
    }

    EditHistory<Cells> history_;
    std::optional<Stroke> stroke_;
};

} // namespace flipside
