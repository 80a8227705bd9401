#pragma once

#include "controller/desktop/shell/controller.h"
#include "controller/desktop/shell/file_saver.h"
#include "model/training/openings/own_repertoire.h"

namespace flipside {

class BookTree;
struct Shell;

/// Adds lines to the player's repertoire and takes them out, with Undo, and moves it to and from
/// files.
class RepertoireEditor : public Controller {
    Q_OBJECT

public:
    RepertoireEditor(Shell& shell, const BookTree& tree, std::function<Side()> side);

    const OwnRepertoire& repertoire() const;
    bool isIdle() const override { return work_.isIdle(); }

signals:
    void said(const flipside::Announcement& announcement);

private:
    using Changes = std::vector<RepertoireChange>;
    using Lines = std::vector<std::vector<Move>>;

    void add(Side side, const Lines& lines);
    void edit(const Changes& changes);
    /// Takes back the last edit of one list, and puts what undoes that on the other.
    void reverse(std::vector<Changes>& from, std::vector<Changes>& to);
    void addOwnGames();
    void importFiles(const QStringList& paths, const std::string& charset);
    void exportTo(const QString& path);

    Shell& shell_;
    std::function<Side()> side_;
    std::vector<Changes> done_;
    std::vector<Changes> undone_;
    FileSaver saver_;
    BackgroundWork work_;
};

} // namespace flipside
