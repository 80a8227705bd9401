#include "controller/core/shared_options.h"
#include "controller/desktop/window_controller.h"
#include "view/house_style.h"

#include <QApplication>
#include <QTextStream>

namespace flipside {
namespace {

struct DesktopProgram {
    Q_DECLARE_TR_FUNCTIONS(DesktopProgram)

public:
    /// Prints help or the version and exits if asked to. Throws UsageError.
    static SharedOptions readCommandLine(const QStringList& arguments) {
        QCommandLineParser parser;
        parser.setApplicationDescription(tr("Plays Reversi and its relatives in a window."));
        parser.addHelpOption();
        parser.addVersionOption();
        SharedOptions::addTo(parser);
        if (!parser.parse(arguments)) {
            throw UsageError{parser.errorText()};
        }
        if (!parser.positionalArguments().isEmpty()) {
            throw UsageError{
                tr("Unexpected argument “%1”.").arg(parser.positionalArguments().front())};
        }
        parser.process(arguments);
        return SharedOptions::readFrom(parser);
    }
};

/// Help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    for (const std::string_view argument : std::span(argv, argc)) {
        if (argument == "-h" || argument == "--help" || argument == "-v" ||
            argument == "--version") {
            return std::make_unique<QCoreApplication>(argc, argv);
        }
    }
    QGuiApplication::setApplicationDisplayName("Flipside");
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setStyle(new HouseStyle);
    return application;
}

} // namespace
} // namespace flipside

int main(int argc, char** argv) {
    using namespace flipside;
    QCoreApplication::setApplicationName("flipside");
    QCoreApplication::setApplicationVersion(FLIPSIDE_VERSION);
    const auto application = makeApplication(argc, argv);
    try {
        const SharedOptions given = DesktopProgram::readCommandLine(QCoreApplication::arguments());
        SettingsStore settings(SettingsStore::defaultPath());
        WindowController controller(
            settings, {given.appliedTo(settings.get().newGame), given.seed, given.limits});
        controller.window().show();
        return QCoreApplication::exec();
    } catch (const UsageError& error) {
        QTextStream(stderr) << "flipside: " << error.message << '\n';
        return UsageError::exitStatus;
    }
}
