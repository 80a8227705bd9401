#include "controller/core/play/strategy_player.h"
#include "model/catalog/game_list.h"
#include "tests/support/games.h"
#include "tests/support/registry.h"
#include "tests/support/waiting.h"

#include <QTest>

namespace flipside::test {

/// Levels and outside engines keep one contract.
class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<PlayerSpec>("spec");
        const auto ours = [](EngineCommand::Protocol protocol, const char* command) {
            const QString line = QString("\"%1/flipside-cli\" %2 --move-time 86400000")
                                     .arg(QCoreApplication::applicationDirPath(), command);
            return PlayerSpec{command, EngineCommand{protocol, line.toStdString()}};
        };
        QTest::newRow("level") << PlayerSpec::level(10);
        QTest::newRow("gtp") << ours(EngineCommand::Protocol::Gtp, "gtp");
        QTest::newRow("nboard") << ours(EngineCommand::Protocol::Nboard, "nboard");
    }

    void followsTheGameForwardAndBack() {
        QFETCH_GLOBAL(PlayerSpec, spec);
        const auto player = makePlayer(spec, thread_);
        for (const char* moves : {"a1", "a1 b2 a2", "c3", "c3 b2 c2"}) {
            const Player::Request request = requestAfter(*findGame("tictactoe"), moves);
            const Move move = player->Player::waitForMove(request).move;
            // The only moves that do not lose.
            QCOMPARE(namesOf({move}),
                     request.moves.size() == 1 ? "b2" : (moves[0] == 'a' ? "a3" : "c1"));
        }
    }

    void aCancelledRequestIsNeverAnswered() {
        QFETCH_GLOBAL(PlayerSpec, spec);
        const auto player = makePlayer(spec, thread_);
        QStringList heard;
        connect(player.get(), &Player::replied, this,
                [&](const Player::Reply& reply) { heard << namesOf({reply.move}); });
        connect(player.get(), &Player::failed, this,
                [&](const PlayerFailure& failure) { heard << failure.reason; });
        // Far from the book, which would answer at once.
        player->think(requestAfter(defaultGame(), QString(blackMustPass) + " pass"));
        QVERIFY(!player->isIdle());
        player->cancel();
        QVERIFY(waitUntil([&] { return player->isIdle(); }));
        player->think(requestAfter(*findGame("tictactoe"), "a1"));
        QVERIFY(waitUntil([&] { return !heard.isEmpty(); }));
        QCOMPARE(heard, QStringList{"b2"});
    }

private:
    static Player::Request requestAfter(const Game& game, const QString& moves) {
        return {&game,
                game.start(),
                movesOf(moves),
                stateAfter(game, moves),
                {.time = std::chrono::hours(24)}};
    }

    SearchThread thread_;
};

FLIPSIDE_TEST(PlayerTest);

} // namespace flipside::test

#include "player_test.moc"
