#include "model/training/progress/glicko.h"

#include <cmath>
#include <numbers>

namespace flipside {
namespace {

constexpr double glickoScale = 173.7178;
/// How fast the volatility may change.
constexpr double tau = 0.5;

/// Step 5 of the paper, by the Illinois algorithm. The letters are the paper's.
double nextVolatility(double sigma, double phi, double v, double delta) {
    const double start = std::log(sigma * sigma);
    const double spread = phi * phi + v;
    const auto f = [&](double x) {
        const double e = std::exp(x);
        return e * (delta * delta - spread - e) / (2 * (spread + e) * (spread + e)) -
               (x - start) / (tau * tau);
    };
    double a = start;
    double b = start - tau;
    if (delta * delta > spread) {
        b = std::log(delta * delta - spread);
    } else {
        while (f(b) < 0) {
            b -= tau;
        }
    }
    double fa = f(a);
    double fb = f(b);
    while (std::abs(b - a) > 1e-6) {
        const double c = a + (a - b) * fa / (fb - fa);
        const double fc = f(c);
        if (fc * fb <= 0) {
            a = b;
            fa = fb;
        } else {
            fa /= 2;
        }
        b = c;
        fb = fc;
    }
    return std::exp(a / 2);
}

} // namespace

Rating Rating::after(std::span<const Game> games) const {
    double information = 0;
    double surprise = 0;
    for (const Game& game : games) {
        const double theirPhi = game.deviation / glickoScale / std::numbers::pi;
        const double g = 1 / std::sqrt(1 + 3 * theirPhi * theirPhi);
        const double expected = 1 / (1 + std::exp(-g * (value - game.opponent) / glickoScale));
        information += g * g * expected * (1 - expected);
        surprise += g * (game.score - expected);
    }
    const double phi = deviation / glickoScale;
    const double sigma = nextVolatility(volatility, phi, 1 / information, surprise / information);
    const double nextPhi = 1 / std::sqrt(1 / (phi * phi + sigma * sigma) + information);
    return {value + glickoScale * nextPhi * nextPhi * surprise, glickoScale * nextPhi, sigma};
}

} // namespace flipside
