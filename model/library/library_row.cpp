#include "model/library/library_row.h"

#include "model/records/game_record.h"
#include "model/records/notation.h"
#include "model/study/opening_names.h"

namespace flipside {

LibraryRow rowOf(const GameRecord& record) {
    LibraryRow row{summaryOf(record), record.game, record.info, std::string(openingName(record)),
                   record.end()->board()};
    row.info.result = resultOf(record);
    return row;
}

} // namespace flipside
