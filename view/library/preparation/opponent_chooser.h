#pragma once

#include "model/library/opponent.h"
#include "model/library/repertoire.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace flipside {

/// The two questions that come before a preparation: who, and in which colour.
class OpponentChooser : public QWidget {
    Q_OBJECT

public:
    explicit OpponentChooser(QWidget* parent);

    void showOpponents(const std::vector<Opponent>& opponents);
    void showColours(const QString& player, const Repertoire& black, const Repertoire& white);

signals:
    /// An empty name takes the choice back.
    void opponentChosen(const std::string& name);
    void colourChosen(flipside::Side theirs);

private:
    /// Returns the place for the new cards.
    QGridLayout* ask(const QString& question);

    QLabel* question_ = new QLabel(this);
    QPushButton* back_ = new QPushButton(tr("Other Opponent"), this);
    QScrollArea* cards_ = new QScrollArea(this);
};

} // namespace flipside
