### Joining messages

words-sentences = { $first } { $next }
words-list = { $first } and { $last }
words-and-more = { $count } more

## Keys and gestures, in the help

keys-tab-arrows = Tab, arrows
keys-move-focus = Move from button to button
keys-enter = Enter
keys-press-focus = Press that button
keys-tap = Tap
keys-drag = Drag
keys-two-clicks = Two clicks
keys-two-taps = Two taps
keys-left-right = ← →

## Opening screens and links

card-start-again = Start again
card-start = Start
link-help = How to play
link-settings = Settings
link-all-games = All games
link-menu = Menu
link-exit = Exit
card-level = Level { $level }: { $description }
card-setup = Level { $level } · Game number { $number }

## Scores and results

game-over = Game over
review-open-level = Play level { $level }
stat-mistakes = Mistakes
stat-score = Score

## Widgets

ui-undo = Undo
ui-too-long = That is too long. This box holds up to { $limit } characters.
ui-scroll-up = Scroll up
ui-scroll-down = Scroll down
ui-scroll-bar = Scroll bar
ui-on = On
ui-off = Off
ui-option = { $label }: { $option }
ui-percent = { $percent }%
ui-pause = Pause
ui-stars = { $earned } of { $all } stars

## Dates in words

date-day-and-month = { $day } { $month }
date-with-weekday = { $weekday } { $date }
date-with-year = { $date } { $year }

## The opening card that every game waits on

link-glossary = Glossary
card-task = Level { $level } · Homework

## The contracts between the arcade and what it runs

game-start-first = Press Start, and then open the file again.

## The Lab's screen

ui-redo = Redo
