#include "controller/core/play/book_file.h"

#include "controller/core/storage/files.h"
#include "model/network/checksummed_file.h"

namespace flipside {

OpeningBook BookFile::read(const QString& path) {
    try {
        return OpeningBook::read(Files::read(path, OpeningBook::largestFile));
    } catch (const BadTrainingFile& fault) {
        throw FileError{
            tr("%1 cannot be used as an opening book: %2.").arg(Files::nameOf(path), fault.what())};
    }
}

} // namespace flipside
