#include "controller/core/speaker.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/terminal/shared_options.h"
#include "controller/core/terminal/standard_output.h"
#include "controller/desktop/shell/desktop.h"
#include "view/shell/house_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMessageBox>
#include <QStyleFactory>
#include <QTextStream>

#include <thread>

namespace flipside {
namespace {

struct DesktopProgram {
    Q_DECLARE_TR_FUNCTIONS(DesktopProgram)

public:
    /// Throws UsageError.
    static int run(const QStringList& arguments) {
        SettingsStore settings(SettingsStore::defaultPath());
        Translation translation(settings.get().language);
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("Plays Reversi and its relatives in a window."));
        parser.addHelpOption();
        parser.addVersionOption();
        parser.addPositionalArgument(
            "FILE", tr("A file or a folder of games, or a picture puzzle."), "[FILE]");
        SharedOptions::addTo(parser);
        if (!parser.parse(arguments)) {
            throw UsageError{parser.errorText()};
        }
        parser.process(arguments);
        const SharedOptions given = SharedOptions::readFrom(parser);

        // The fonts are listed while the last game is read. Any sooner, and help or the version
        // would end the program under a running thread.
        const std::jthread fonts([] { QFontDatabase::families(); });
        const bool resumes = !given.game && !given.mode && !parser.isSet("seed");
        const GameOptions last = settings.get().newGame;
        const Desktop desktop(settings, translation,
                              {.options = resumes ? last : given.appliedTo(last.plain()),
                               .seed = given.seed,
                               .limits = given.limits,
                               .dataPath = WorkStore::defaultPath(),
                               .resumes = resumes,
                               .opensLastScreen = resumes && parser.positionalArguments().isEmpty(),
                               .files = parser.positionalArguments(),
                               .charset = given.charset,
                               .soundProgram = Speaker::defaultProgram()});
        return QCoreApplication::exec();
    }
};

void report(const UsageError& error) {
    QTextStream(stderr) << "flipside: " << error.message << '\n';
    // Started from a shortcut on Windows, the program has no standard error.
    if (fileno(stderr) < 0 && qobject_cast<QApplication*>(QCoreApplication::instance())) {
        QMessageBox box(QMessageBox::Warning, {}, error.message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

/// Help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    for (const std::string_view argument : std::span(argv, argc)) {
        if (argument == "--") {
            break;
        }
        if (argument == "-h" || argument == "--help" || argument == "-v" ||
            argument == "--version") {
            return std::make_unique<QCoreApplication>(argc, argv);
        }
    }
    QGuiApplication::setApplicationDisplayName("Flipside");
    QGuiApplication::setDesktopFileName("flipside");
    auto application = std::make_unique<QApplication>(argc, argv);
    auto* style = new HouseStyle;
#ifdef Q_OS_WIN
    // The style of Windows would ignore the colours of a theme.
    style->setBaseStyle(QStyleFactory::create("Fusion"));
    // Wine can lack the font that it calls the system's, and Qt would then take the first it finds.
    QFont::insertSubstitutions(QApplication::font().family(), {"Arial", "DejaVu Sans"});
#endif
    QApplication::setStyle(style);
    return application;
}

} // namespace
} // namespace flipside

int main(int argc, char** argv) {
    using namespace flipside;
    QCoreApplication::setApplicationName("flipside");
    QCoreApplication::setApplicationVersion(FLIPSIDE_VERSION);
    const auto application = makeApplication(argc, argv);
    StandardOutput::checkAtExit();
    try {
        return DesktopProgram::run(QCoreApplication::arguments());
    } catch (const UsageError& error) {
        report(error);
        return UsageError::exitStatus;
    }
}
