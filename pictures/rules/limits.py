"""The limits on pictures. A megabyte is a million bytes."""

UPLOAD_MEGABYTES = 20
UPLOAD_MEGAPIXELS = 50
# To read one.
SECONDS = 30
# As base64, a full quota leaves most of a campaign's file for the rest of it.
CAMPAIGN_MEGABYTES = 100
CAMPAIGN_BYTES = CAMPAIGN_MEGABYTES * 1_000_000
# As base64, this fits in one row of a campaign's file.
STORED_BYTES = 5_000_000
# The longest side of each file that is kept, in pixels.
SIDES = {"full": 3072, "medium": 800, "small": 256}
PORTRAIT_SIDE = SIDES["medium"]
MOST_ZOOM = 8

MOST_ON_A_PAGE = 20
MOST_PINS = 100
