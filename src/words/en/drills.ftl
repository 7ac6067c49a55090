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
drills-flaw-weight = Letters too thick
drills-flaw-edge-advice = Imagine a ruler along the left edges. Look for the part that does not line up.
drills-flaw-gaps-advice = Compare the gaps between the items in a row or a list.
drills-flaw-margin-advice = The margin is the empty border of the page. It should be equally wide all round.
drills-flaw-typeface-advice = Find a letter that appears twice in a heading. Both should look the same.
drills-flaw-stretch-advice = Look for a letter that is wider than its neighbours, with thicker sides.
drills-flaw-line-spacing-advice = Check that the lines of a paragraph are equally far apart.
drills-flaw-centre-advice = Compare the space on opposite sides of anything that is centred.
drills-flaw-weight-advice = Look for one item that is darker than the others in its row or list.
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
drills-kern-heading = Make the gaps between the letters equal
drills-kern-task = Drag a middle letter, or choose it and press the arrows.
drills-kern-left = Move the letter left
drills-kern-right = Move the letter right
drills-kern-check = Check
drills-kern-yours = Your spacing in grey, and the designer’s spacing in blue
drills-kern-designers = The designer’s spacing alone
drills-kern-untouched = The spacing is unchanged, so you earn no points.
drills-kern-no-better = The spacing is no better than at the start.
drills-kern-given-up = You gave up after fixing { $percent }% of the spacing error.
drills-kern-fixed = You fixed { $percent }% of the spacing error. The pass mark is { $pass }%.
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
drills-kern-numbers =
    Each number shows how many pixels too wide (+) or too narrow (−) that gap is. The gaps are shaded gold.
drills-kern-perfect = Every gap matches the designer’s spacing.

## Title and help

drills-title = Drills
drills-tagline = Try short exercises on letters, layout and spacing.
drills-goal =
    A drill is a { $minutes }-minute exercise. It gets harder when you are right, and easier when you are wrong. Choose a drill, or press Start to let the game choose.
drills-control-click = Click
drills-control-choose = Pair two cards, or choose the flaw
drills-control-drag = Drag
drills-control-drag-does = Move a letter in Kern
drills-control-arrows = Arrow keys
drills-control-arrows-does = Kern: up and down choose a letter; left and right move it
drills-control-enter = Enter
drills-control-enter-does = Check the word, or go to the next question
drills-control-give-up = Give up and see the answer
drills-control-tap = Tap
drills-tip-clock = The clock stops while an answer is explained.
drills-tip-limit =
    Your limit is the difficulty at which you get about 3 in 4 answers right. Each drill starts near your last limit.
drills-tip-pairs =
    In Pairs, match letters that have the same typeface (style). Differences that you missed come up more often.
drills-tip-flaw = In Spot the flaw, one thing on each page is wrong. Choose that part of the page.
drills-tip-kern =
    To kern is to adjust the gaps between letters. In Kern, fix at least { $pass }% of a word’s spacing error.

## The opening and results screens

drills-limit = Your limit: { $limit }
drills-pairs-caption = Match letters by typeface (style)
drills-flaw-caption = Find what is wrong on a page
drills-kern-caption = Even out the gaps between letters
drills-chart-easy = Easy
drills-chart-hard = Hard
drills-no-limit = Your limit was not measured
drills-limit-meaning = That is the hardest step at which you get about 3 in 4 right.
drills-chart-answers = Your answers in this drill
drills-chart-limits = Your limit over time
drills-play = Play { $drill }

## The Progress screen, and advice

drills-review-no-limit = No result yet
drills-review-best = Best: { $limit }
drills-review-none-known = There is no kind of flaw that you always spot yet.
drills-review-known = You spot these flaws: { $kinds }.
drills-review-missed = You missed these flaws most: { $kinds }.
drills-review-reason = This is the drill that you have not played for the longest.
drills-advice-most-missed = You missed this flaw most: { $kind }.
drills-advice-kern = Look at three letters at a time. Check that the middle letter has equal space on both sides.
drills-advice-flaw = Check that the edges line up before you read the words.
drills-advice-pairs = First look for serifs, the small feet on some letters. Then compare how the letters’ lines end.

## Results, saved games and the top bar

drills-verdict-repeat = Played before, so this is only practice
drills-verdict-too-few = Too few right answers to measure your limit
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
