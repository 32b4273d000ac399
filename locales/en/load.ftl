load-empty = the file is empty
load-not-a-picture = the file is not a picture
load-not-a-picture-help = use a JPEG, PNG, HEIC, WebP, TIFF, BMP, GIF or PDF
load-cut-off = the { $format } file ends before its picture does
load-cut-off-help = it may not have finished copying; copy or download it again
load-damaged = the { $format } file is damaged
load-damaged-help = copy it again from the original; or, if a viewer shows it whole, save it from there as a new JPEG or PNG
load-foreign = gridlens cannot read { $format } files
load-variety = gridlens cannot read this rare variety of { $format }
load-convert-help = save it as a PNG or JPEG from a viewer, or convert it with ImageMagick: magick FILE puzzle.png
load-video = the file is a video
load-video-help = pause it on the puzzle and take a screenshot
load-locked = the PDF is locked with a password
load-locked-help = open it in a viewer, and take a screenshot or print it to a new PDF
load-too-heavy = the { $format } file takes more time or memory to decode than any puzzle needs
load-too-heavy-help = open it in a viewer, and take a screenshot of the puzzle
load-no-decoder = the system would not start the process that decodes { $format } files
load-no-decoder-help = close some other programs and try again, or use a JPEG or PNG
load-too-large = the picture is { $width }×{ $height } pixels, and the limit is { $megapixels } megapixels and { $side } pixels a side
load-too-large-help = crop it to the puzzle, or save a smaller copy; a grid 1000 pixels wide is plenty
load-no-such-page = there is no page { $page }: the file has { $count ->
        [one] one page
       *[other] { $count } pages
    }
load-no-such-page-help = pages are counted from 1, from the start of the file
load-bad-pixels = { $length } bytes do not make a picture of { $width }×{ $height } pixels that can be read
load-bad-pixels-help = give 1, 3 or 4 bytes for each pixel, with at most { $side } pixels a side and { $megapixels } million in all
