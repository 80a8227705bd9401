#pragma once

#include "model/study/reviewed_line.h"
#include "model/study/story.h"
#include "view/study/review_panel.h"

namespace flipside {

/// What the review's panel shows. There is no story while the moves are being judged.
ReviewPanel::Content reviewContent(const Session& session, const ReviewedLine& line,
                                   const Remarks& remarks, const std::optional<Story>& story);

} // namespace flipside
