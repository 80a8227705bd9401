#include "view/common/accessibility.h"

#include "view/common/cards/card_choice.h"
#include "view/shell/banner.h"

#include <QAbstractItemView>
#include <QAccessibleWidget>
#include <QComboBox>
#include <QGraphicsView>
#include <QPointer>

#include <map>

namespace flipside {
namespace {

/// A hidden widget in each window. Orca reads a notification, but not a widget's new name.
constexpr QLatin1StringView voiceName("voice");

GridScene* gridOf(const QGraphicsView* view) {
    return view ? qobject_cast<GridScene*>(view->scene()) : nullptr;
}

class AccessibleSquare final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSquare(QGraphicsView* view, Square square) : view_(view), square_(square) {}

    Square square() const { return square_; }

    bool isValid() const override { return gridOf(view_) && gridOf(view_)->contains(square_); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(view_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Button; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (isValid() && kind == QAccessible::Name) {
            return gridOf(view_)->describe(square_);
        }
        return isValid() && kind == QAccessible::Description ? gridOf(view_)->detail(square_)
                                                             : QString();
    }

    QRect rect() const override {
        if (!isValid()) {
            return {};
        }
        const QRect place = view_->mapFromScene(gridOf(view_)->rectOf(square_)).boundingRect();
        return {view_->viewport()->mapToGlobal(place.topLeft()), place.size()};
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        state.focusable = true;
        state.focused =
            isValid() && view_->hasFocus() && gridOf(view_)->keyboardCursor() == square_;
        state.invisible = !isValid() || !view_->isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (isValid() && action == pressAction()) {
            emit gridOf(view_)->pressedByAssistant(square_);
        }
    }

private:
    QPointer<QGraphicsView> view_;
    Square square_;
};

/// Its children are the squares, row by row. They are made when they are asked for.
class AccessibleGrid final : public QAccessibleWidget {
public:
    explicit AccessibleGrid(QGraphicsView* view) : QAccessibleWidget(view, QAccessible::Grouping) {}
    ~AccessibleGrid() override {
        for (const auto& [square, id] : squares_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    QAccessibleInterface* at(std::optional<Square> square) const {
        if (!square || !grid().contains(*square)) {
            return nullptr;
        }
        QAccessible::Id& id = squares_[*square];
        if (id == 0) {
            id = QAccessible::registerAccessibleInterface(new AccessibleSquare(view(), *square));
        }
        return QAccessible::accessibleInterface(id);
    }

    int childCount() const override { return columns() * grid().gridSize().height(); }
    QAccessibleInterface* child(int index) const override {
        return columns() > 0 ? at(Square{index % columns(), index / columns()}) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* one = dynamic_cast<const AccessibleSquare*>(child);
        return one ? one->square().row * columns() + one->square().column : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        return at(
            grid().squareAt(view()->mapToScene(view()->viewport()->mapFromGlobal(QPoint(x, y)))));
    }
    QAccessibleInterface* focusChild() const override { return at(grid().keyboardCursor()); }

private:
    QGraphicsView* view() const { return static_cast<QGraphicsView*>(widget()); }
    const GridScene& grid() const { return *gridOf(view()); }
    int columns() const { return grid().gridSize().width(); }

    mutable std::map<Square, QAccessible::Id> squares_;
};

/// Of Qt's own, Orca reads the label or the choice but never both, and misses a change of choice.
class AccessibleComboBox final : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleComboBox(QComboBox* box) : QAccessibleWidget(box, QAccessible::ComboBox) {
        QObject::connect(box, &QComboBox::currentTextChanged, box, [box] {
            QAccessibleEvent event(box, QAccessible::NameChanged);
            QAccessible::updateAccessibility(&event);
        });
    }

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name) {
            return kind == QAccessible::Value ? box().currentText() : QAccessibleWidget::text(kind);
        }
        const QString label = QAccessibleWidget::text(kind).remove(':').remove(u'：');
        return label.isEmpty() ? box().currentText() : label + ", " + box().currentText();
    }

    /// A label would be read in place of the name.
    QList<QPair<QAccessibleInterface*, QAccessible::Relation>>
    relations(QAccessible::Relation /*match*/) const override {
        return {};
    }

    int childCount() const override { return 1; }
    QAccessibleInterface* child(int index) const override {
        return index == 0 ? QAccessible::queryAccessibleInterface(box().view()) : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        return child && child->object() == box().view() ? 0 : -1;
    }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }

    QStringList actionNames() const override { return {showMenuAction(), pressAction()}; }
    void doAction(const QString& /*action*/) override {
        box().view()->isVisible() ? box().hidePopup() : box().showPopup();
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    QVariant currentValue() const override { return box().currentIndex(); }
    void setCurrentValue(const QVariant& value) override {
        box().setCurrentIndex(std::max(std::min(value.toInt(), box().count() - 1), 0));
    }
    QVariant minimumValue() const override { return 0; }
    QVariant maximumValue() const override { return box().count() - 1; }
    QVariant minimumStepSize() const override { return 1; }

private:
    QComboBox& box() const { return *static_cast<QComboBox*>(widget()); }
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    if (auto* view = qobject_cast<QGraphicsView*>(object); gridOf(view)) {
        return new AccessibleGrid(view);
    }
    if (auto* box = qobject_cast<QComboBox*>(object); box && !box->isEditable()) {
        return new AccessibleComboBox(box);
    }
    if (auto* choice = qobject_cast<CardChoice*>(object)) {
        return new QAccessibleWidget(choice, QAccessible::Grouping);
    }
    if (auto* widget = qobject_cast<QWidget*>(object);
        widget && (qobject_cast<Banner*>(widget) || widget->objectName() == voiceName)) {
        return new QAccessibleWidget(widget, QAccessible::Notification);
    }
    // A banner or a card already speaks for its labels, which would otherwise be read twice.
    auto* label = qobject_cast<QLabel*>(object);
    return label && (qobject_cast<Banner*>(label->parent()) ||
                     qobject_cast<ActionCard*>(label->parent()))
               ? new QAccessibleWidget(label, QAccessible::Whitespace)
               : nullptr;
}

void reportOn(const GridScene& scene, std::optional<Square> square, QAccessible::Event what) {
    if (!QAccessible::isActive()) {
        return;
    }
    const auto* grid = dynamic_cast<AccessibleGrid*>(
        QAccessible::queryAccessibleInterface(scene.views().value(0)));
    if (QAccessibleInterface* cell = grid ? grid->at(square) : nullptr) {
        QAccessibleEvent event(cell, what);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace

void installAccessibility() {
    QAccessible::installFactory(makeInterface);
}

void reportFocus(const GridScene& scene, Square square) {
    reportOn(scene, square, QAccessible::Focus);
}

void reportChange(const GridScene& scene) {
    reportOn(scene, scene.keyboardCursor(), QAccessible::NameChanged);
}

void reportNews(QWidget& widget) {
    // Qt passes no alert on to Orca, which does read a notification whenever one is shown.
    for (const QAccessible::Event kind : {QAccessible::Alert, QAccessible::ObjectShow}) {
        QAccessibleEvent event(&widget, kind);
        QAccessible::updateAccessibility(&event);
    }
}

void sayAloud(const QWidget& source, const QString& text) {
    auto* voice = source.window()->findChild<QWidget*>(voiceName, Qt::FindDirectChildrenOnly);
    if (!voice) {
        voice = new QWidget;
        voice->setObjectName(voiceName);
        voice->setParent(source.window());
        voice->hide();
    }
    voice->setAccessibleName(text);
    reportNews(*voice);
}

} // namespace flipside
