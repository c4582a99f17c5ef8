"""Regenerate every picture in docs/pictures/. Needs `chromium`."""

import cards_picture
import diagnostic_picture
import report_picture
import table_picture

if __name__ == "__main__":
    for picture in (cards_picture, diagnostic_picture, table_picture, report_picture):
        picture.main()
