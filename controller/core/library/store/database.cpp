#include "controller/core/library/store/database.h"

#include <QDir>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace flipside {

Database::Rows::~Rows() {
    query_.finish();
}

bool Database::Rows::next() {
    if (query_.next()) {
        return true;
    }
    database_.check(query_.lastError());
    return false;
}

bool Database::Rows::isNull(int column) const {
    return query_.isNull(column);
}

qint64 Database::Rows::number(int column) const {
    return query_.value(column).toLongLong();
}

QString Database::Rows::text(int column) const {
    return query_.value(column).toString();
}

QByteArray Database::Rows::bytes(int column) const {
    return query_.value(column).toByteArray();
}

Database::Database(QString path)
    : path_(std::move(path)), connection_(QUuid::createUuid().toString()) {
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
    database.setDatabaseName(path_);
    // Another window may be in the middle of a backup.
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    if (!database.open()) {
        const QSqlError error = std::exchange(database, {}).lastError();
        QSqlDatabase::removeDatabase(connection_);
        check(error);
    }
}

Database::~Database() {
    prepared_.clear();
    QSqlDatabase::removeDatabase(connection_);
}

Database::Rows Database::execute(const char* statement, std::initializer_list<QVariant> values) {
    if (!prepared_.contains(statement)) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(connection_));
        fresh->setForwardOnly(true);
        fresh->prepare(QString::fromUtf8(statement));
        check(fresh->lastError());
        prepared_[statement] = std::move(fresh);
    }
    QSqlQuery& query = *prepared_[statement];
    for (int place = 0; const QVariant& value : values) {
        query.bindValue(place++, value);
    }
    if (!query.exec()) {
        check(query.lastError());
    }
    return {*this, query};
}

void Database::check(const QSqlError& error) const {
    if (!error.isValid()) {
        return;
    }
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const QString cause =
        error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    const QString message = tr("Cannot use %1: %2.").arg(QDir::toNativeSeparators(path_), cause);
    // The low byte is the kind, and the rest the detail.
    if (const int kind = error.nativeErrorCode().toInt() & 255;
        kind == corrupt || kind == notADatabase) {
        throw DatabaseDamaged{{message}};
    }
    throw FileError{message};
}

} // namespace flipside
