#include "view/engines/engine_dialog.h"

#include "view/common/fitting.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QProcess>

namespace flipside {
namespace {

/// As one word that QProcess::splitCommand gives back unchanged.
QString commandWord(QString word) {
    const bool hasSpace = std::ranges::any_of(word, [](QChar c) { return c.isSpace(); });
    word.replace('"', R"(""")");
    return hasSpace ? '"' + word + '"' : word;
}

} // namespace

EngineDialog::EngineDialog(const EngineCommand& engine, QWidget* parent) : QDialog(parent) {
    const bool isNew = engine.line.empty();
    setWindowTitle(isNew ? tr("Add an Engine") : tr("Edit the Engine"));
    form_->setHorizontalSpacing(16);
    form_->setVerticalSpacing(10);
    command_->setText(QString::fromStdString(engine.line));
    addCommandRow();
    name_->setMaxLength(EngineCommand::longestName);
    name_->setText(QString::fromStdString(engine.name));
    form_->addRow(tr("&Name:"), name_);
    protocol_->addItems({"GTP (GRhino, Edax)", "NBoard (NTest)"});
    protocol_->setCurrentIndex(static_cast<int>(engine.protocol));
    form_->addRow(tr("&Protocol:"), protocol_);
    addLimitRows(engine);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    save_ = buttons->addButton(isNew ? tr("Add") : tr("Save"), QDialogButtonBox::AcceptRole);
    save_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(16);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(form_);
    column->addLayout(testRow());
    column->addWidget(buttons);

    connect(command_, &QLineEdit::textChanged, this, &EngineDialog::followFields);
    connect(protocol_, &QComboBox::currentIndexChanged, this, &EngineDialog::followFields);
    for (const QSpinBox* box : {seconds_, depth_, patience_}) {
        connect(box, &QSpinBox::valueChanged, this, &EngineDialog::followFields);
    }
    followFields();
    command_->setFocus();
}

void EngineDialog::addCommandRow() {
    command_->setPlaceholderText(tr("The program, then its options"));
    const int digit = fontMetrics().horizontalAdvance('0');
    command_->setMinimumWidth(
        std::clamp(roomForDialog(*this).width() - 44 * digit, 16 * digit, 36 * digit));
    browse_->setText(tr("&Browse…"));
    browse_->setAutoDefault(false);
    connect(browse_, &QPushButton::clicked, this, &EngineDialog::browse);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(command_, 1);
    row->addWidget(browse_);
    auto* label = new QLabel(tr("&Command:"), this);
    label->setBuddy(command_);
    form_->addRow(label, row);
}

void EngineDialog::addLimitRows(const EngineCommand& engine) {
    using std::chrono::seconds;
    seconds_->setRange(0, EngineCommand::mostSeconds);
    seconds_->setSpecialValueText(tr("As the engine likes"));
    seconds_->setSuffix(tr(" s a move"));
    seconds_->setValue(static_cast<int>(engine.time.value_or(seconds()).count()));
    form_->addRow(tr("T&ime:"), seconds_);
    depth_->setRange(1, EngineCommand::mostDepth);
    depth_->setValue(engine.depth.value_or(EngineCommand::usualDepth));
    form_->addRow(tr("&Depth:"), depth_);
    patience_->setRange(1, EngineCommand::mostSeconds);
    patience_->setValue(static_cast<int>(std::chrono::ceil<seconds>(engine.patience).count()));
    form_->addRow(tr("&Give up after:"), patience_);
}

QLayout* EngineDialog::testRow() {
    test_->setText(tr("&Test"));
    test_->setAutoDefault(false);
    connect(test_, &QPushButton::clicked, this, &EngineDialog::testWanted);
    banner_->setMinimumHeight(banner_->sizeHint().height() + fontMetrics().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(banner_, 1);
    row->addWidget(test_);
    return row;
}

void EngineDialog::browse() {
    const QStringList words = QProcess::splitCommand(command_->text());
    const QFileInfo program(words.value(0));
    auto* dialog = new QFileDialog(this, tr("Choose the Engine’s Program"),
                                   program.isAbsolute() ? program.path() : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, words](const QString& path) {
        QStringList line = QStringList{path} + words.mid(1);
        std::ranges::transform(line, line.begin(), commandWord);
        command_->setText(line.join(' '));
        command_->setFocus();
    });
    dialog->open();
}

void EngineDialog::followFields() {
    const QString program = QProcess::splitCommand(command_->text()).value(0);
    name_->setPlaceholderText(QFileInfo(program).fileName());
    form_->setRowVisible(depth_, engine().depth.has_value());
    patience_->setSuffix(seconds_->value() > 0 ? tr(" s more without an answer")
                                               : tr(" s without an answer"));
    test_->setEnabled(!program.isEmpty());
    save_->setEnabled(!program.isEmpty());
    emit edited();
}

EngineCommand EngineDialog::engine() const {
    EngineCommand engine{.protocol =
                             static_cast<EngineCommand::Protocol>(protocol_->currentIndex()),
                         .line = command_->text().trimmed().toStdString(),
                         .patience = std::chrono::seconds(patience_->value()),
                         .name = name_->text().toStdString()};
    if (seconds_->value() > 0) {
        engine.time = std::chrono::seconds(seconds_->value());
    }
    // GTP has no word for a depth.
    if (engine.protocol == EngineCommand::Protocol::Nboard) {
        engine.depth = depth_->value();
    }
    return engine;
}

} // namespace flipside
