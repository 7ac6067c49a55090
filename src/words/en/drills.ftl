### Drill names and limits

drills-pairs = Pairs
drills-flaw = Spot the flaw
# To kern is to adjust the gaps between letters.
drills-kern = Kern
# These three labels are the $limit of drills-limit and drills-review-best.
drills-limit-pairs = level { $level } typefaces
drills-limit-flaw =
    { $pixels ->
        [one] flaws of about { $pixels } pixel
       *[other] flaws of about { $pixels } pixels
    }
drills-limit-kern =
    { $pixels ->
        [one] letters { $pixels } pixel off
       *[other] letters { $pixels } pixels off
    }

## Kinds of flaw, and their answers

drills-flaw-edge = Edge out of line
drills-flaw-gaps = Uneven gaps
drills-flaw-margin = Uneven margin
drills-flaw-typeface = Letter in another style
drills-flaw-stretch = Stretched letter
drills-flaw-line-spacing = Uneven line spacing
drills-flaw-centre = Off-centre part
drills-flaw-weight = One item too bold
drills-flaw-edge-advice = Imagine a ruler along the left edges. Look for the part that does not line up.
drills-flaw-gaps-advice = Compare the gaps between the items in a row or a list.
drills-flaw-margin-advice = The margin is the empty border of the page. It should be equally wide all round.
drills-flaw-typeface-advice = Find a letter that appears twice in a heading. Both should look the same.
drills-flaw-stretch-advice = Look for a letter that is wider than its neighbours, with thicker sides.
drills-flaw-line-spacing-advice = Check that the lines of a paragraph are equally far apart.
drills-flaw-centre-advice = Compare the space on opposite sides of anything that is centred.
drills-flaw-weight-advice = Look for one item that is bolder than the others in its row or list.
drills-answer-stretch = One “{ $letter }” was { $percent }% too wide.
drills-answer-typeface = One “{ $letter }” was in the typeface { $wrong }. The other letters were in { $right }.
# $pixels always has one decimal place, as in 1.5.
drills-answer-weight = One item’s lines were { $pixels } pixels too thick.
drills-answer-margin =
    { $pixels ->
        [one] This part went { $pixels } pixel into the margin.
       *[other] This part went { $pixels } pixels into the margin.
    }
drills-answer-line-spacing =
    { $pixels ->
        [one] One line had { $pixels } pixel of extra space above it.
       *[other] One line had { $pixels } pixels of extra space above it.
    }
drills-answer-gaps-left =
    { $pixels ->
        [one] One item was { $pixels } pixel too far left.
       *[other] One item was { $pixels } pixels too far left.
    }
drills-answer-gaps-right =
    { $pixels ->
        [one] One item was { $pixels } pixel too far right.
       *[other] One item was { $pixels } pixels too far right.
    }
drills-answer-gaps-up =
    { $pixels ->
        [one] One item was { $pixels } pixel too high.
       *[other] One item was { $pixels } pixels too high.
    }
drills-answer-gaps-down =
    { $pixels ->
        [one] One item was { $pixels } pixel too low.
       *[other] One item was { $pixels } pixels too low.
    }
drills-answer-centre-left =
    { $pixels ->
        [one] This part was { $pixels } pixel left of the centre.
       *[other] This part was { $pixels } pixels left of the centre.
    }
drills-answer-centre-right =
    { $pixels ->
        [one] This part was { $pixels } pixel right of the centre.
       *[other] This part was { $pixels } pixels right of the centre.
    }
drills-answer-centre-up =
    { $pixels ->
        [one] This part was { $pixels } pixel above the centre.
       *[other] This part was { $pixels } pixels above the centre.
    }
drills-answer-centre-down =
    { $pixels ->
        [one] This part was { $pixels } pixel below the centre.
       *[other] This part was { $pixels } pixels below the centre.
    }
drills-answer-edge-left =
    { $pixels ->
        [one] This part started { $pixels } pixel too far left.
       *[other] This part started { $pixels } pixels too far left.
    }
drills-answer-edge-right =
    { $pixels ->
        [one] This part started { $pixels } pixel too far right.
       *[other] This part started { $pixels } pixels too far right.
    }

## Parts of a page, for screen readers

drills-part-running = The line and its small text
drills-part-title = The title
drills-part-subtitle = The subtitle
drills-part-paragraph = The paragraph
drills-part-picture = The picture
drills-part-emblem = The logo
drills-part-shapes = The row of shapes
drills-part-list = The list

## Kern

drills-kern-letter = Letter { $number } of { $word }: { $letter }
drills-kern-heading = Make the letters look evenly spaced
drills-kern-task = Drag a middle letter, or choose it and press the arrows.
drills-kern-designers = The designer’s spacing
# $pair is the two letters beside the gap.
drills-kern-too-wide =
    { $pixels ->
        [one] The worst gap, in “{ $pair }”, is { $pixels } pixel too wide.
       *[other] The worst gap, in “{ $pair }”, is { $pixels } pixels too wide.
    }
drills-kern-too-narrow =
    { $pixels ->
        [one] The worst gap, in “{ $pair }”, is { $pixels } pixel too narrow.
       *[other] The worst gap, in “{ $pair }”, is { $pixels } pixels too narrow.
    }
drills-kern-numbers = Each number shows how many pixels too wide (+) or too narrow (−) that gap is.
drills-kern-perfect = Every gap matches the designer’s spacing.

## Title and help

drills-title = Drills
drills-tagline = Learn design by judging and making.
drills-goal =
    Practise layout and lettering in six short drills. If you are new to design, start with the course.
drills-control-click = Click
drills-control-choose = Choose a card, a flaw or a design
drills-control-drag = Drag
drills-control-drag-does = Move a letter, a handle or a block
drills-control-arrows = Arrow keys
drills-control-arrows-does = Move it a little. In Kern, up and down choose a letter
drills-control-enter = Enter
drills-control-enter-does = Check your work, or go to the next question
drills-control-give-up = Give up and see the answer
drills-control-tap = Tap
drills-tip-clock =
    A drill gets harder when you are right, and easier when you are wrong. Its clock stops while an answer is explained.
drills-tip-limit =
    Your limit is the difficulty at which you get about 3 in 4 answers right. Each drill starts near your last limit.

## The opening and results screens

drills-limit = Your limit: { $limit }
drills-pairs-caption = Match letters by their typeface
drills-flaw-caption = Find what is wrong on a page
drills-kern-caption = Even out the gaps in a word
drills-chart-easy = Easy
drills-chart-hard = Hard
drills-no-limit = Your limit was not measured
drills-limit-meaning = Your limit is the hardest step at which you get about 3 in 4 right.
drills-chart-answers = Your answers in this drill
drills-chart-limits = Your limit over time
drills-play = Play { $drill }

## The Progress screen, and advice

drills-review-none-known = There is no topic that you always get right yet.
drills-review-known = You get these right: { $topics }.
drills-review-missed = You missed these most: { $topics }.
drills-review-reason = This is the drill that you have not played for the longest.
drills-advice-most-missed = You missed this most: { $topic }.
drills-advice-kern =
    Look at three letters at a time. Move the middle one until it seems to belong to both neighbours equally.
drills-advice-flaw = Check that the edges line up before you read the words.
drills-advice-pairs = First look for serifs, the small feet on some letters. Then compare how the letters’ lines end.

## Results, saved games and the top bar

drills-verdict-repeat = Played before, so this is only practice
drills-verdict-too-few = Too many easy questions were missed to measure your limit
drills-verdict-first = Your first result in this drill
drills-verdict-better = Better than last time
drills-verdict-no-better = No better than last time
drills-headline = { $drill }: { $right } of { $answers } right
drills-score-right = Right answers
drills-score-difficulty = Difficulty bonus
drills-saved = { $drill }, question { $number } of { $all }
drills-stat-time = Time
drills-stat-time-paused = Time paused
# Above the number of right answers.
drills-stat-right = Correct
# $game is the game number.
drills-subtitle = Question { $number } of { $all } · Game number { $game }

## Pairs and Spot the flaw

drills-next = Next
drills-pairs-heading = Look for small differences
drills-give-up = Give up
drills-give-up-pair = Give up on one pair
drills-flaw-found = You found it
drills-flaw-elsewhere = Not that part
drills-flaw-shown = This was the flaw
drills-flaw-advice-heading = How to spot it
drills-flaw-show = Put the flaw back
drills-flaw-fix = Fix the flaw
drills-flaw-heading = Spot the flaw
drills-flaw-task = A flaw is a small mistake. One part of this page has a flaw. Choose that part.
drills-flaw-kinds = The flaw is one of these:

## The opening screen, with its pages for the course and the portfolio

drills-portfolio = Portfolio
drills-portfolio-count = Portfolio ({ $pieces })
drills-choose = Or practise one thing
drills-start-daily = Start the daily drill
drills-start-any = Choose a drill for me
drills-daily-about =
    Everyone gets the same { $count } questions, from four of the drills. They start easy and get harder. There is no time limit.
drills-start-sitting = Start sitting { $number }
drills-course-done = You have finished the course. You can take any sitting again, with new questions.
drills-course = The course
drills-course-about =
    Learn design in { $all } sittings of a few minutes. Each teaches one idea, and brings back what you missed.
drills-course-count = { $done } of { $all } done
drills-course-all = See all
drills-sitting-done = { $name }, done

## The designs that differ in their layout

drills-found-alignment = 
    { $count ->
        [one] All four parts start at the same edge.
       *[other] The four parts start at { $count } different edges.
    }
drills-found-proximity = The middle heading is { $own } pixels from its own text, and { $other } from the text above.
drills-found-repetition = 
    { $count ->
        [one] All three headings are the same size.
       *[other] The three headings come in { $count } different sizes.
    }
drills-found-hierarchy = The title is { $times } times as tall as the small text.
drills-found-contrast = The contrast between the text and its background is { $ratio } to 1.
drills-found-margins = The margin is { $pixels } pixels wide.
drills-found-typefaces =
    { $count ->
        [one] This version uses { $count } typeface.
       *[other] This version uses { $count } typefaces.
    }
drills-found-centred = The triangle’s point of balance is on the centre of the circle.
drills-found-off-centre = The triangle’s point of balance is { $pixels } pixels left of the centre of the circle.
drills-found-overshoot = The circle is { $pixels } pixels tall, and the squares are { $square }.
drills-found-figures-in-line = The decimal points are in one column.
drills-found-figures = The decimal points are spread over { $pixels } pixels.

## The designs that differ in their letters and punctuation

drills-found-letter-gaps = The gaps between the letters of “{ $word }” are { $pixels } pixels wide on average.
drills-found-kerned = The slanted letters tuck in, so the word is { $pixels } pixels wide.
drills-found-unkerned = No letter tucks in, so the word has holes and is { $pixels } pixels wide.
drills-found-stretch = The letters are { $percent }% of the width that their designer drew.
drills-found-small-capitals = The lines of the small capitals are { $percent }% as thick as those of the large ones.
drills-found-hanging = The first letter starts at the same edge as the lines below.
drills-found-not-hanging = The mark pushes the first letter { $pixels } pixels away from the edge.
drills-found-curly-marks = The opening and closing marks have different shapes.
drills-found-straight-marks = The opening and closing marks are the same.
drills-found-en-dash = The mark is an en dash, { $pixels } pixels long.
drills-found-hyphen = The mark is a hyphen, { $pixels } pixels long.

## The designs that differ in how their paragraphs are set

drills-found-line-length = A line holds about { $count } characters.
drills-found-leading = The lines are { $pixels } pixels apart, and the type is 14 pixels in size.
drills-found-lone-word =
    { $count ->
        [one] The last line has { $count } word.
       *[other] The last line has { $count } words.
    }
drills-found-small-letters = The text takes { $count } lines, and its letters have different heights.
drills-found-capitals = The text takes { $count } lines, and its letters all have one height.
drills-found-word-gaps = The widest gap between two words is { $pixels } pixels.
drills-found-one-start = Every line starts at the same edge.
drills-found-starts = The starts of the lines are spread over { $pixels } pixels.
drills-found-indent = Each new paragraph starts { $pixels } pixels further in.
drills-found-no-indent = A new paragraph starts at the same edge as every other line.

## The principles that Compare teaches

drills-topic-alignment = Left edges
drills-lesson-alignment = Parts that share an edge look as if they belong together. This is called alignment.
drills-topic-proximity = Space around headings
drills-lesson-proximity =
    Things that belong together should stand close together. This is called proximity. Keep a heading nearer to its own text than to the text above.
drills-topic-hierarchy = Size of the title
drills-lesson-hierarchy =
    On a poster, one thing should clearly come first. A strong difference in size gives the eye that order, which is called hierarchy.
drills-topic-contrast = Colour of the text
drills-lesson-contrast =
    Text must be much lighter or darker than its background. Small text needs a contrast of at least 4.5 to 1, and large text needs 3 to 1.
drills-topic-margins = Margins
drills-lesson-margins =
    A margin is the empty border of a page. A generous one frames the design, and keeps text safe when the paper is cut.
drills-topic-repetition = Style of the headings
drills-lesson-repetition =
    Things that are equally important should look the same. This is called repetition. A change of size suggests a change of meaning.
drills-topic-typefaces = Choice of typefaces
drills-lesson-typefaces = One or two typefaces are enough for most designs. More of them compete for attention.
drills-topic-optical-centre = Position of the triangle
drills-lesson-optical-centre =
    A shape looks centred when its weight is in the middle, even if its left and right gaps differ. This is called optical alignment.
drills-topic-overshoot = Size of the circle
drills-lesson-overshoot =
    A circle looks smaller than a square of the same height. To make them look equal, designers draw round shapes a little taller. This is called overshoot.
drills-topic-figures = Position of the numbers
drills-lesson-figures =
    Line up a column of numbers on the decimal point. Then a longer number is always a larger one, and they are easy to compare.
drills-topic-line-length = Length of the lines
drills-lesson-line-length =
    Lines of 45 to 75 characters are comfortable to read. After a much longer line, it is hard to find the start of the next.
drills-topic-leading = Line spacing
drills-lesson-leading =
    The distance between lines is called leading. For a paragraph, make it 1.2 to 1.45 times the size of the type.
drills-topic-lone-word = End of the paragraph
drills-lesson-lone-word =
    One word alone on the last line looks lost, and is often called a widow. A small change in the column’s width gives it company.
drills-topic-capitals = Capitals or small letters
drills-lesson-capitals =
    Capitals suit a few words. A whole paragraph of them takes more room and is slower to read.
drills-topic-columns = Right edge of the columns
drills-lesson-columns =
    Justified text is stretched to make both edges straight. In a narrow column that opens holes between words, so leave the right edge uneven.
drills-topic-centred = Alignment of the paragraph
drills-lesson-centred =
    Centring suits a few short lines. In a paragraph, a straight left edge shows the eye where each line starts.
drills-topic-indents = Start of each paragraph
drills-lesson-indents =
    The reader must see where a paragraph starts. Move its first line in, which is called an indent, or leave a gap above it.
drills-topic-spaced-capitals = Spacing of the capitals
drills-lesson-spaced-capitals =
    A line of capitals looks crowded unless you add a little space between the letters. This is called tracking.
drills-topic-spaced-letters = Spacing of the small letters
drills-lesson-spaced-letters =
    Small letters are designed to sit close together. Extra space between them makes the words fall apart.
drills-topic-kerning = Gaps between pairs of letters
drills-lesson-kerning =
    Slanted letters such as A and V leave a hole unless they are moved closer. Adjusting one pair of letters is called kerning.
drills-topic-stretching = Width of the letters
drills-lesson-stretching =
    Stretching or squeezing letters spoils their curves and the thickness of their lines. Change the size or the typeface instead.
drills-topic-small-capitals = Weight of the small capitals
drills-lesson-small-capitals =
    Real small capitals are drawn to match the large ones. Capitals that have only been shrunk look thin beside them.
drills-topic-hanging = Position of the opening mark
drills-lesson-hanging =
    A quotation mark is so light that it looks like a gap. In large text, hang it in the margin so that the letters line up.
drills-topic-marks = Shape of the quotation marks
drills-lesson-marks =
    Real quotation marks curl or lean towards the words. Straight ones come from the typewriter, which had one key for both ends.
drills-topic-dashes = The mark between days and hours
drills-lesson-dashes = An en dash means “to” in a range, as in 9–5. The shorter hyphen is for joining words.

## The two versions of Compare, and the principle drawn on both

drills-compare-example = An example: { $topic }
drills-compare-better = Better: { $finding }
drills-compare-worse = Worse: { $finding }
drills-compare-version = Version { $number } is better
drills-compare-task = Which version is better designed?
drills-compare-advice = The two differ in one thing, which is named at the top.
drills-compare-right = You chose the better version
drills-compare-wrong = The other version is better
drills-compare-shown = You gave up on this one
drills-guides-hide = Hide guides
drills-guides-show = Show guides

## Measures a composition

drills-critique-aligned = Every block shares an edge or a centre line with another block or with the page.
drills-critique-strays =
    { $count ->
        [one] { $count } block lines up with nothing.
       *[other] { $count } blocks line up with nothing.
    }
drills-critique-stray = { $block } is { $pixels } pixels from the nearest line.
drills-critique-lead-small =
    { $block } is { $times } times as tall as the largest other text. Make that at least { $asked } times.
drills-critique-lead-narrow = { $block } covers { $width }% of the page’s width. Make that at least { $least }%.
drills-critique-picture-small = The picture covers { $cover }% of the page. Make that at least { $least }%.
drills-critique-lead =
    { $block } is { $times } times as tall as the largest other text, and the picture covers { $cover }% of the page.
drills-critique-crowded = The framed text touches another block, or nearly does. Give it some room.
drills-critique-tight =
    { $pixels ->
        [one] { $block } is { $pixels } pixel from the edge. Leave at least { $least }.
       *[other] { $block } is { $pixels } pixels from the edge. Leave at least { $least }.
    }
drills-critique-bleed = A picture may also go right up to the edge.
drills-critique-margins = All the text is at least { $least } pixels from the edge, and none of it is crowded.
drills-critique-faint =
    { $block } has a contrast of { $ratio } to 1 with what is behind it. Text of that size needs { $least } to 1.
drills-critique-contrast = All the text stands out from what is behind it. The lowest contrast is { $ratio } to 1.
drills-critique-empty =
    One side of the page is an empty margin that takes { $empty }% of it. Spread the design out, or make it larger.

## Compose

drills-piece = Design for { $title }

## A composition

drills-block-picture = Picture
drills-block-title = Title
drills-block-subtitle = Subtitle
drills-block-details = Information
drills-block-the-picture = The picture
drills-block-the-title = The title
drills-block-the-subtitle = The subtitle
drills-block-the-details = The information

## The work on its desk, with the tools beside it, and then its critique

drills-compose-corner = Corner that changes the size
drills-brief-picture = Let the picture catch the eye first, and then the title.
drills-brief-details = People must see the information, “{ $details }”, first. Make it at least { $times } times as tall as the other text.
drills-brief-title = People must see the title first. Make it at least { $times } times as tall as the other text.
drills-brief = Advertise “{ $title }”.
drills-compose-heading = Your brief
drills-compose-advice =
    Drag the blocks into place, and line them up. Keep the text inside the pink margin, and make it easy to read.
drills-tool-shape = Shape
drills-tool-one-line = One line
drills-tool-two-lines = Two lines
drills-tool-centre = Centre
drills-tool-right = Align right
drills-tool-left = Align left
drills-tool-smaller = Smaller
drills-tool-larger = Larger
drills-tool-colour = Colour
drills-compose-next = Next block
drills-measure-alignment = Alignment: { $score }
drills-measure-hierarchy = Hierarchy: { $score }
drills-measure-margins = Margins: { $score }
drills-measure-contrast = Contrast: { $score }
drills-critique-choose = Choose a measure to see it drawn on your work.
drills-critique-taste = The score measures only these four things. It does not judge taste.
drills-compose-finish = Add to portfolio
drills-compose-revise = Keep working
drills-export = Export
drills-tool-typeface = Typeface

## The course

drills-sitting-1 = Line things up
drills-sitting-1-idea =
    When parts of a page share an edge, the eye sees a line that holds them together. This is called alignment. One part that is slightly off looks like a mistake.
drills-sitting-2 = Group what belongs
drills-sitting-2-idea =
    Space tells the reader what belongs together. Put related things close to each other, and leave equal gaps between things of the same kind.
drills-sitting-3 = Put one thing first
drills-sitting-3-idea =
    Size tells the reader what matters. Make the most important thing much larger, and give things that matter equally the same size. This order is called hierarchy.
drills-sitting-4 = Make text stand out
drills-sitting-4-idea =
    Contrast is how much lighter or darker text is than its background. Black on white is 21 to 1. Small text needs at least 4.5 to 1.
drills-sitting-5 = Leave a margin
drills-sitting-5-idea =
    The margin is the empty border of a page. It frames the design, so make it generous and let nothing stray into it.
drills-sitting-6 = Your first design
drills-sitting-6-idea =
    Now use what you know. You get a picture, three pieces of text and a brief, which says what the design must do. You can check your work as often as you like.
drills-sitting-7 = Tell typefaces apart
drills-sitting-7-idea =
    A typeface is a style of lettering. First look for serifs, which are the small feet on some letters. Then compare the thick and thin lines.
drills-sitting-8 = Use few typefaces
drills-sitting-8-idea =
    One typeface for headings and one for text is usually enough. Once a style is chosen, anything that departs from it catches the eye.
drills-sitting-9 = Give lines room
drills-sitting-9-idea =
    The distance between lines of text is called leading. In a paragraph it should be even, and about 1.2 to 1.45 times the size of the type.
drills-sitting-10 = Choose a line length
drills-sitting-10-idea =
    A line of 45 to 75 characters is comfortable to read. Much longer lines are hard to follow. Much shorter ones have too few spaces to stretch to a straight right edge.
drills-sitting-11 = Shape a paragraph
drills-sitting-11-idea =
    A paragraph needs a clear start, a straight left edge to come back to, and a last line that is longer than one word.
drills-sitting-12 = Kern pairs of letters
drills-sitting-12-idea =
    Some pairs of letters, such as A and V, leave a hole between them. Kerning moves them closer, until the whole word looks evenly spaced. Designers judge this by eye.
drills-sitting-13 = Space whole words
drills-sitting-13-idea =
    Tracking changes the space between all the letters at once. Capitals look better with a little extra. Small letters are best left as they were designed.
drills-sitting-14 = Use capitals well
drills-sitting-14-idea =
    Capitals suit a few words, and not a whole paragraph. Small capitals are quieter, but they must be real ones that were drawn for that size.
drills-sitting-15 = Draw a curve
drills-sitting-15-idea =
    Letters are drawn with curves between points. Each end of a curve has a handle. The longer the handles are, the fuller the curve is.
drills-sitting-16 = Do not stretch letters
drills-sitting-16-idea =
    A designer balanced every thick and thin line. Stretching or squeezing a letter changes its upright lines and not its level ones, so that balance is lost.
drills-sitting-17 = Trust your eye
drills-sitting-17-idea =
    Shapes that measure the same do not always look the same. Designers make circles a little larger, and centre a lopsided shape by its weight.
drills-sitting-18 = Choose the right marks
drills-sitting-18-idea =
    A keyboard has fewer marks than a typeface has. Use real quotation marks, use the longer dash for ranges, and keep a large opening mark out of the letters’ edge.
drills-sitting-19 = Set lists and numbers
drills-sitting-19-idea =
    A list is for comparing things. Its rows should look alike and be evenly spaced, and its numbers should line up on the decimal point.
drills-sitting-20 = Your final designs
drills-sitting-20-idea =
    Finish the course with two more designs for your portfolio. Try to make them unlike each other. There are many good answers to every brief.

## The six drills, and the topics that their questions are about

drills-limit-step = difficulty { $step } of { $all }
drills-compare = Compare
drills-shape = Shape
drills-compose = Compose
drills-compare-caption = Choose the better of two designs
drills-shape-caption = Fix the curves of a letter
drills-compose-caption = Lay out a poster of your own
drills-limit-shape = curves { $pixels } pixels off
drills-advice-shape =
    Watch the thickness of the line, and not only its edge. It should swell and thin smoothly.
drills-advice-compose = Try a very different layout, such as centred text, or a title on top of the picture.

## The sheet on screen, and the guides that show its flaw

drills-part-button = The button
drills-part-barcode = The barcode
drills-flaw-named = Look for this flaw:

## The first page of a sitting, which explains its idea beside an example

drills-begin = Try it

## The word being spaced, and then beside the designer's spacing

drills-kern-designer-moved = The designer kerned “{ $pair }” by moving its letters { $pixels } pixels closer.
drills-kern-change = The gaps were { $before } pixels off in all, and are now { $now } off.

## Drills

drills-control-next = Choose the next handle or block
drills-control-first = Choose version 1
drills-control-second = Choose version 2
drills-control-versions = Choose a version in Compare
drills-control-tools = Make a block smaller or larger, or change its colour
drills-tip-quality =
    Kern, Shape and Compose give you a score out of 100. From { $pass } it counts as a right answer.
drills-tip-course = The course, the daily drill and Compose have no time limit.
drills-tip-portfolio = The designs that you finish in Compose are kept in your portfolio.

## What is to be asked

drills-sitting = Sitting { $number }
drills-daily = Daily drill

## The portfolio

drills-portfolio-empty =
    Your portfolio is empty. Each design that you finish in Compose is kept here, and you can export it as a PNG and a PDF.
drills-portfolio-start = Make a design
drills-portfolio-really-delete = Delete it for good
drills-portfolio-delete = Delete
drills-portfolio-export = Export as PNG and PDF

## A drill's part of the results screen

drills-report-right = Right
drills-report-wrong = Wrong
drills-report-next = The next sitting is “{ $title }”.
drills-report-last = That was the last of the { $all } sittings.
drills-report-again = What you missed will come back in later sittings.
drills-report-stars = The stars are for { $one }, { $two } and { $three } right answers.

## The result of a drill or a sitting

drills-verdict-sitting = You have finished this sitting
drills-verdict-kept = Your design is in your portfolio
drills-verdict-not-kept = Nothing was added to your portfolio
drills-verdict-too-short = Your limit needs at least { $least } answers
drills-headline-made = { $drill }: { $score } out of 100
drills-headline-average = { $drill }: { $score } out of 100 on average
drills-score-quality = Scores of what you made

## What a player's results say of the drills, and what to try after one

drills-review-now = Now: { $now }
drills-review-change = From { $first } to { $now }
drills-review-empty = Finish a drill or a sitting to see how small a difference you can spot.
drills-review-rising = A line rises as you spot smaller differences.
drills-advice-compare = Before you choose, try to say why one version is better.
drills-review-score = a score of { $score }

## A drill or a sitting as a game

drills-subtitle-introduction =
    { $all ->
        [one] { $all } question, with no time limit
       *[other] { $all } questions, with no time limit
    }
drills-subtitle-review = Question { $number } of { $all } · You missed one like this before
drills-subtitle-brief = Game number { $game }
drills-subtitle-question = Question { $number } of { $all }
drills-sitting-title = Sitting { $number }: { $title }
drills-next-sitting = Next sitting

## The letter with its handles, and then against the designer's outline

drills-shape-handle = Handle { $number }
drills-shape-heading = Fix the curve
drills-shape-task =
    { $count ->
        [one] One curve of this letter is too flat or too full. Drag the round handles until the letter looks right.
       *[other] Two curves of this letter are too flat or too full. Drag the round handles until the letter looks right.
    }
drills-shape-advice = A handle pulls its curve towards it. Compare the thickness with the rest of the letter.
drills-shape-next = Next handle
drills-shape-close = Your curve is within about a pixel of the designer’s all the way.
drills-shape-too-full = At its worst, your curve is { $pixels } pixels too full.
drills-shape-too-flat = At its worst, your curve is { $pixels } pixels too flat.
drills-shape-corner =
    One handle points another way than the designer’s. Keep each handle in line with the outline that it continues.
drills-shape-key-yours = This is the letter with your curve.
drills-shape-key-designers = This is the designer’s letter, with the handles that would draw it.
drills-shape-key = The designer’s letter is blue, and your curve is the red line.

## The buttons and lines that several drills show

drills-check = Check
drills-nudge-left = Move left
drills-nudge-right = Move right
drills-nudge-up = Move up
drills-nudge-down = Move down
drills-layer-both = Both
drills-layer-yours = Yours
drills-layer-designers = Designer’s
drills-given-up = You gave up, so this scores 0.
drills-quality = { $score } out of 100
drills-quality-too-low = { $score } out of 100. The pass mark is { $pass }.
