### Char & Codes. In English, the words on its classic board do not change.

## What Char & Codes and the Challenge both draw

codes-my-homework = My homework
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

codes-quoted-sign = “{ $character }”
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

## Bits in boxes

codes-bit = Byte { $byte }, bit { $number }
codes-marker-bit = Byte { $byte }, bit { $number }, a marker

## The words of the subject, for every game about text

codes-term-ascii = ASCII
codes-means-ascii =
    A character set of 128 characters, with codes from 0 to 127. It has the English letters, the digits and some punctuation. Each code fits in 7 bits, and is usually stored in one byte.
codes-term-binary = Binary
codes-means-binary =
    Counting with only 0 and 1. From the right, the places are worth 1, 2, 4, 8 and so on. 1101 is 8 + 4 + 1, which is 13.
codes-term-bit = Bit
codes-means-bit = One binary digit, which is a 0 or a 1.
codes-term-byte = Byte
codes-means-byte = Eight bits. A byte can hold a number from 0 to 255.
codes-term-character = Character
codes-means-character = One letter, digit, punctuation mark, space or other symbol.
codes-term-character-set = Character set
codes-means-character-set = An agreed list of characters, which gives each one its own code.
codes-term-code = Code, or code point
codes-means-code = The number that stands for a character. The code of A is 65.
codes-term-control = Control character
codes-means-control = A character that is an instruction and has no shape, such as a tab or a new line.
codes-term-decimal = Decimal, or denary
codes-means-decimal = Everyday counting, with the ten digits from 0 to 9.
codes-term-encoding = Encoding
codes-means-encoding =
    A way to store codes as bytes. If text is read in the wrong encoding, the wrong characters appear.
codes-term-extended = Extended ASCII
codes-means-extended =
    Any of several older character sets that use all 8 bits. Each adds up to 128 characters to ASCII.
codes-term-hexadecimal = Hexadecimal, or hex
codes-means-hexadecimal =
    Counting in sixteens. After 9 come A, B, C, D, E and F. One hexadecimal digit stands for four bits.
codes-term-nibble = Nibble
codes-means-nibble = Four bits, which is half a byte.
codes-term-unicode = Unicode
codes-means-unicode =
    A character set for all the world’s writing, and for emoji. Its first 128 codes are the same as in ASCII. A code is written as U+ and then hexadecimal, so A is U+0041.
codes-term-utf8 = UTF-8
codes-means-utf8 =
    The most common encoding of Unicode. An ASCII character takes one byte, and any other takes two, three or four.
codes-term-utf16 = UTF-16 and UTF-32
codes-means-utf16 =
    Two more encodings of Unicode. In UTF-16 most characters take two bytes, and most emoji take four. In UTF-32 every code takes four bytes.

## Small tables to work from

codes-marker-bits = { $markers }and { $count } bits
codes-up-to =
    { $count ->
        [one] Up to { $last }: { $count } byte.
       *[other] Up to { $last }: { $count } bytes.
    }
