#pragma once

#include "model/library/weak_spots.h"
#include "view/library/preparation/line_list.h"

namespace flipside {

/// The errors that a player repeats, the costliest first.
class WeakSpotList : public LineList {
    Q_OBJECT

public:
    explicit WeakSpotList(QWidget* parent);

    void forgetSpots();
    /// The selected row stays selected.
    void addSpot(const WeakSpot& spot, const QString& player);
    const std::vector<WeakSpot>& spots() const { return spots_; }
    /// Null if no row is selected.
    const WeakSpot* chosen() const;

private:
    enum Column : std::uint8_t { Moves, Played, Cost, Better };

    std::vector<WeakSpot> spots_;
};

} // namespace flipside
