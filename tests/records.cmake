list(APPEND test_files
    app/records_cli_test.cpp
    model/records/board_text_test.cpp
    model/records/formats_test.cpp
    model/records/limits_test.cpp
    model/records/round_trip_test.cpp
    model/records/transcript_test.cpp
)
