### Char & Codes. The words on its classic board do not change.

## What Char & Codes and the Challenge both draw

codes-new-game = New Game
codes-nudge = The game has not begun. Press Start, up here, first.
codes-under-way = Choose Continue to finish the game that you left.
codes-click-to-start = To start, click the grey top border or press Enter.
codes-tap-to-start = To start, tap the grey top border.
codes-started = To start again, press New Game below

## Letters and codes, for screen readers

codes-spoken-code = Code { $main }
codes-spoken-digit = Digit { $main }
codes-spoken-small = Small letter { $main }
codes-spoken-letter = Letter { $main }
codes-spoken-blank = Character { $name }
codes-spoken-character = Character { $main }, { $name }
codes-spoken-note = { $name }, { $note }
codes-spoken-picked = { $name }, picked
codes-spoken-marked = { $name }, marked
codes-spoken-matched = { $name }, matched
codes-spoken-wrong = { $name }, wrong

## One game of Char & Codes

codes-summary-matched = { $count } matched
codes-summary-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }

## Char & Codes

codes-title = Char & Codes
codes-tagline = Which letters and codes belong together?
codes-goal =
    A computer stores each letter as a number, called its code. A is 65, B is 66, and so on to Z at 90. Guess which letters have their code on the board. Then press the green button to see the answer.
codes-level = The board has { $least } to { $most } letters
codes-top = Top border
codes-top-does = Start the game
codes-bottom = Bottom border
codes-bottom-does = Get new letters and codes
codes-mark = Mark a letter and a code that you think are a pair
codes-tip-code =
    The code of a capital letter is 64 plus its place in the alphabet. C is the 3rd letter, so its code is 67.
codes-tip-no-match = The letters and the codes are picked separately, so sometimes nothing matches.
codes-tip-marks = You do not have to mark any pairs. To remove a mark, choose its letter again.
codes-tip-forms = After matching, you can see each code written in three other ways.
codes-tip-challenge = This game has no clock and no score. In the Challenge you do the matching yourself, for points.

## The screens of Char & Codes

codes-match = click to match char to code
codes-prompt = Which letters have their code on the board? Make your guess. Then press the green button.
codes-how-to-mark = To mark a guess, choose a letter and then its code.
codes-marked =
    { $count ->
        [one] You have marked { $count } pair.
       *[other] You have marked { $count } pairs.
    }
codes-reminder = A is 65, B is 66, and so on to Z at 90.
codes-no-match-why = None of these letters has its code on the board.
codes-no-match = No match
codes-matched = { $count } Matched
codes-spoken-pair = Pair { $pair }
codes-unicode = Unicode
codes-hexadecimal = Hex
codes-binary = Binary
codes-point-for-forms = Point at a letter or a code to see that code written in other ways.
codes-hold-for-forms = Touch and hold a letter or a code to see that code written in other ways.
codes-all-found = You marked every pair, with no mistakes.
codes-all-right = All of your guesses were right.
codes-wrong-marks =
    { $wrong ->
        [one] { $wrong } of your guesses was wrong.
       *[other] { $wrong } of your guesses were wrong.
    }
codes-found = You found { $found } of the { $all }.

## What to call a character, and what to show for one that has no shape

codes-space = space
codes-tab = tab
codes-new-line = new line
codes-return = return
codes-control = a control code
codes-unrelated = a different character
codes-sign = { $sign }
codes-latin = Latin
codes-greek = Greek
codes-cyrillic = Cyrillic
