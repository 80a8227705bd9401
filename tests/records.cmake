list(APPEND test_files
)
