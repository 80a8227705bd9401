#include "controller/core/training/open_training.h"

#include "controller/core/library/store/library.h"
#include "controller/core/library/store/training_tables.h"
#include "controller/core/storage/work_store.h"
#include "controller/core/training/shipped.h"

#include <QUuid>

namespace flipside {

OpenTraining::OpenTraining(WorkStore& store, const Setup& setup)
    : store_(store), today_(setup.today), progress_(std::make_unique<TrainingProgress>()),
      cardMaker_(store.library(), setup.limits) {
    delay_.setSingleShot(true);
    delay_.setInterval(setup.delay);
    connect(&delay_, &QTimer::timeout, this,
            [this] { store_.afterSaving(this, [this] { cardMaker_.start(); }); });
    connect(&cardMaker_, &CardMaker::madeCards, this, [this] {
        if (isRead_) {
            refresh();
        }
    });
}

OpenTraining::~OpenTraining() = default;

void OpenTraining::refresh() {
    store_.loadTraining(this, [this, asked = revision_](const TrainingHistory& history) {
        reading_.start([this, asked, history](const std::stop_token& /*stop*/,
                                              const BackgroundWork::Deliver& deliver) {
            shipped::curriculum();
            deliver([this, asked, progress = std::make_shared<TrainingProgress>(history)] {
                if (asked != revision_) {
                    refresh();
                    return;
                }
                *progress_ = std::move(*progress);
                isRead_ = true;
                emit changed();
            });
        });
    });
}

void OpenTraining::record(TrainingHistory news) {
    ++revision_;
    for (const Card& card : news.cards) {
        progress_->add(card);
    }
    const auto addNamed = [this](auto& items) {
        for (auto& item : items) {
            item.id = QUuid::createUuid().toString(QUuid::Id128).toStdString();
            progress_->add(item);
        }
    };
    addNamed(news.answers);
    addNamed(news.repertoire);
    store_.addTraining(news);
    emit changed();
}

void OpenTraining::reset() {
    ++revision_;
    store_.resetTraining();
    refresh();
}

void OpenTraining::learnFrom(const GameRecord& game) {
    store_.changeLibrary([entry = entryOf(game), day = today()](Library& library) {
        for (const CollectionInfo& collection : library.collections()) {
            if (const auto id = library.twinOf(entry, collection.id)) {
                queueForCards(library, *id, day);
                return;
            }
        }
    });
    delay_.start();
}

} // namespace flipside
