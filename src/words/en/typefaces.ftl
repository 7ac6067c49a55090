### $letters is one letter, or a list of two. $count says which.

typefaces-tell-no-serifs =
    { $count ->
        [one] The { $letters } has no serifs (small feet).
       *[other] The { $letters } have no serifs (small feet).
    }
typefaces-tell-serifs =
    { $count ->
        [one] The { $letters } has serifs (small feet).
       *[other] The { $letters } have serifs (small feet).
    }
# The single-storey a or g. The next message is the double-storey one.
typefaces-tell-one-storey =
    { $count ->
        [one] The { $letters } has the simple, round shape.
       *[other] The { $letters } have the simple, round shape.
    }
typefaces-tell-two-storeys =
    { $count ->
        [one] The { $letters } has the two-level shape.
       *[other] The { $letters } have the two-level shape.
    }
typefaces-tell-less-contrast =
    { $count ->
        [one] The { $letters } varies less in thickness.
       *[other] The { $letters } vary less in thickness.
    }
typefaces-tell-more-contrast =
    { $count ->
        [one] The { $letters } varies more in thickness.
       *[other] The { $letters } vary more in thickness.
    }
typefaces-tell-plainer-ends =
    { $count ->
        [one] The { $letters } has plainer line ends.
       *[other] The { $letters } have plainer line ends.
    }
typefaces-tell-fatter-ends =
    { $count ->
        [one] The { $letters } has fatter line ends.
       *[other] The { $letters } have fatter line ends.
    }
typefaces-tell-thinner-serifs =
    { $count ->
        [one] The { $letters } has thinner serifs (feet).
       *[other] The { $letters } have thinner serifs (feet).
    }
typefaces-tell-thicker-serifs =
    { $count ->
        [one] The { $letters } has thicker serifs (feet).
       *[other] The { $letters } have thicker serifs (feet).
    }
typefaces-tell-sharper-joins =
    { $count ->
        [one] The { $letters } has sharper serif joins.
       *[other] The { $letters } have sharper serif joins.
    }
typefaces-tell-smoother-joins =
    { $count ->
        [one] The { $letters } has smoother serif joins.
       *[other] The { $letters } have smoother serif joins.
    }
typefaces-tell-smaller-opening =
    { $count ->
        [one] The { $letters } has a smaller opening.
       *[other] The { $letters } have a smaller opening.
    }
typefaces-tell-larger-opening =
    { $count ->
        [one] The { $letters } has a larger opening.
       *[other] The { $letters } have a larger opening.
    }
typefaces-tell-less-tilt =
    { $count ->
        [one] The { $letters } has less tilted thick parts.
       *[other] The { $letters } have less tilted thick parts.
    }
typefaces-tell-more-tilt =
    { $count ->
        [one] The { $letters } has more tilted thick parts.
       *[other] The { $letters } have more tilted thick parts.
    }
typefaces-tell-level-ends =
    { $count ->
        [one] The { $letters } has more level line ends.
       *[other] The { $letters } have more level line ends.
    }
typefaces-tell-upright-ends =
    { $count ->
        [one] The { $letters } has more upright line ends.
       *[other] The { $letters } have more upright line ends.
    }
# A lower x-height.
typefaces-tell-shorter-body =
    { $count ->
        [one] The { $letters } has a shorter body.
       *[other] The { $letters } have a shorter body.
    }
typefaces-tell-taller-body =
    { $count ->
        [one] The { $letters } has a taller body.
       *[other] The { $letters } have a taller body.
    }
typefaces-tell-shallower-tail =
    { $count ->
        [one] The { $letters } hangs down less.
       *[other] The { $letters } hang down less.
    }
typefaces-tell-deeper-tail =
    { $count ->
        [one] The { $letters } hangs down further.
       *[other] The { $letters } hang down further.
    }
typefaces-tell-thinner-lines =
    { $count ->
        [one] The { $letters } has thinner lines.
       *[other] The { $letters } have thinner lines.
    }
typefaces-tell-thicker-lines =
    { $count ->
        [one] The { $letters } has thicker lines.
       *[other] The { $letters } have thicker lines.
    }
typefaces-tell-narrower =
    { $count ->
        [one] The { $letters } is narrower.
       *[other] The { $letters } are narrower.
    }
typefaces-tell-wider =
    { $count ->
        [one] The { $letters } is wider.
       *[other] The { $letters } are wider.
    }

## The typeface book

typefaces-book = Typeface book
typefaces-class-old-style = Old-style
typefaces-class-old-style-look = Pen-like serifs
typefaces-class-transitional = Transitional
typefaces-class-transitional-look = Sharp serifs
typefaces-class-modern = Modern
typefaces-class-modern-look = Thin serifs
typefaces-class-slab = Slab
typefaces-class-slab-look = Block serifs
typefaces-class-grotesque = Grotesque
typefaces-class-grotesque-look = Plain, no serifs
typefaces-class-geometric = Geometric
typefaces-class-geometric-look = Round, no serifs
typefaces-class-humanist = Humanist
typefaces-class-humanist-look = Pen-like, no serifs
typefaces-class-monospaced = Monospaced
typefaces-class-monospaced-look = Equal widths
typefaces-book-count = { $count } of { $all } collected
typefaces-book-empty =
    Your book is empty. A typeface is a style of lettering. Some have serifs, which are small feet on the letters. To collect a typeface, use its card in a pair in Graphic Puzzle or the Pairs drill. Wrong pairs count too.
typefaces-book-next-letter = Next letter
typefaces-book-compare = Choose two typefaces to compare them.
# A kind of typeface and its description, as in “Slab: Block serifs”.
typefaces-class = { $class }: { $look }
# The values are three letters.
typefaces-book-letters = Easiest to recognise: { $first } { $second } { $third }
typefaces-book-mixed-up =
    { $times ->
        [one] You mixed it up with { $other } once.
       *[other] You mixed it up with { $other } { $times } times.
    }
typefaces-book-never-mixed-up = You have never mixed it up with another.

## Kinds of difference between typefaces

typefaces-difference-serifs = Serifs
typefaces-difference-contrast = Contrast
typefaces-difference-shape = Shape
typefaces-difference-ends = Line ends
typefaces-difference-joins = Serif joins
typefaces-difference-opening = Opening
typefaces-difference-tilt = Tilt
typefaces-difference-x-height = Body height
typefaces-difference-weight = Weight
typefaces-difference-width = Width
typefaces-difference-advice = Look for this difference before you pair two cards.
typefaces-difference-serifs-meaning = Serifs are the small feet at the ends of a letter’s lines.
typefaces-difference-contrast-meaning = Contrast is the difference between a letter’s thick and thin lines.
typefaces-difference-shape-meaning = A letter’s shape is the path that a pen would follow to draw it.
typefaces-difference-ends-meaning = A letter’s lines can end in a ball, a point or a straight cut.
typefaces-difference-joins-meaning = A serif (small foot) joins its letter with a curve or a sharp corner.
typefaces-difference-opening-meaning = The opening is the gap that leads into a letter such as C or e.
typefaces-difference-tilt-meaning = The thick parts of a round letter can be upright or tilted.
typefaces-difference-x-height-meaning = A small letter’s body is as tall as an x. This is called the x-height.
typefaces-difference-weight-meaning = Weight is how thick a letter’s main lines are.
typefaces-difference-width-meaning = Letters of the same height can be wide or narrow.
# $times is how often the player missed this difference.
typefaces-difference-count = { $difference } ({ $times })
typefaces-most-missed = The differences that you missed most often: { $differences }.

## After a correct pair

typefaces-named = Typeface: { $name }
typefaces-more-letters = More letters in this typeface:
# $other is a typeface. One or two typefaces-tell sentences follow.
typefaces-compared-with = Compared with { $other }:

## Levels of Graphic Puzzle

typefaces-level-1 = { $side } by { $side } tiles; very different typefaces
typefaces-level-2 = { $side } by { $side } tiles, shuffled more; { $cards } cards
typefaces-level-3 = { $side } by { $side } tiles in fewer colours; { $cards } cards
typefaces-level-4 = { $side } by { $side } tiles, shuffled even more; { $cards } cards
typefaces-level-5 = { $side } by { $side } tiles; the picture is hidden
typefaces-level-6 = { $side } by { $side } tiles; more similar typefaces
typefaces-level-7 = { $side } by { $side } tiles in the fewest colours; { $cards } cards
typefaces-level-8 = { $side } by { $side } tiles; the most similar typefaces

## The panel beside the cards

typefaces-pair-with-help = Pair, with help
typefaces-pair-correct = Correct pair
typefaces-pair-repeated = Already tried
typefaces-pair-no-cost = No cost
typefaces-pair-wrong = Wrong pair
typefaces-task-heading = Find the pairs
typefaces-task =
    Find { $pairs } pairs of letters that have the same typeface (style). The other cards have no partner.
typefaces-task-advice =
    Choose two cards, or drag one onto the other. Look at how thick the lines are and how they end.

## Cards, for screen readers

typefaces-card-paired = Card { $number }, letter { $letter }, paired
typefaces-card-chosen = Card { $number }, letter { $letter }, chosen
typefaces-card-hinted = Card { $number }, letter { $letter }, marked by a hint
typefaces-card = Card { $number }, letter { $letter }

## Round 2

typefaces-round-two = Round 2 of 2
typefaces-pairs-found = { $found } of { $all }
typefaces-mistakes-made = { $made } of { $allowed } allowed
typefaces-pairs = Pairs
typefaces-mistakes = Mistakes
# $cost is in points.
typefaces-hint = Hint (−{ $cost })
typefaces-back-to-cards = Back to the cards
typefaces-explain = Explain
