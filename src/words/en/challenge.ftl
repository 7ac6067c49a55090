### The Challenge.

## The opening card

challenge-capitals = Letters are numbers
challenge-capitals-lesson =
    A computer stores every letter as a number, called its code. In the character sets ASCII and Unicode, A is 65 and B is 66. To find the code of a capital letter, add 64 to its place in the alphabet.
challenge-cases = Small letters have their own codes
challenge-cases-lesson =
    To a computer, G and g are different characters. In ASCII, small a is 97. To find the code of a small letter, add 96 to its place in the alphabet. That is always 32 more than its capital.
challenge-digits = Digits have codes too
challenge-digits-lesson =
    In text, 7 is a character like any letter, and its code is not 7. In ASCII, the digit 0 is 48. To find the code of a digit, add 48 to it.
challenge-hexadecimal = Counting in sixteens
challenge-hexadecimal-lesson =
    Unicode writes its codes as U+ and then hexadecimal, which counts in sixteens. After 9 come A, B, C, D, E, F and then 10. Write the letter’s place that way. In hexadecimal, add 40 for a capital, 60 for a small letter or 30 for a digit.
challenge-binary = Counting in twos
challenge-binary-lesson =
    Binary has two digits, 0 and 1, called bits. Capitals begin with 010, and small letters with 011. The last five bits are worth 16, 8, 4, 2 and 1, and add up to the letter’s place in the alphabet. Digits begin with 0011.
challenge-punctuation = A space is a character too
challenge-punctuation-lesson =
    ASCII has 128 codes, which include spaces and punctuation marks. A space is 32, and a new line is 10. Find the character in the table. Then add the number of its row to the number of its column.
challenge-scripts = One list for every alphabet
challenge-scripts-lesson =
    ASCII has only English letters. Unicode has every alphabet. Latin A, Greek Α and Cyrillic А look the same, but they have different codes. Find the character in the table. Its row gives the first three digits, and its column gives the last.
challenge-utf8 = One character, several bytes
challenge-utf8-lesson =
    A byte is 8 bits. UTF-8 stores an ASCII code, from 0 to 127, in one byte. A larger code takes two, three or four. À is C3 80. The next character, Á, is C3 81. The table gives a code to start from. Count up from it in the last byte.
challenge-garbling = Why café turns into cafÃ©
challenge-garbling-lesson =
    UTF-8 stores é as two bytes. An old program reads each byte as one character, so it shows two wrong ones. Find each byte in the table. Its first digit is the row, and its second digit is the column.
challenge-message = Read a whole message
challenge-message-lesson =
    A computer stores only bits, but people also write codes in decimal and in U+ hexadecimal. This message uses all three. In binary, the first four bits give the row of the table, and the last four give the column. Capitals and spaces matter.
challenge-message-goal = Type the message and check it. If it is right the first time, you earn three stars.
challenge-for-example = For example
challenge-what-you-know = What you know

## The one idea that each level teaches

challenge-level-capitals = Capital letters
challenge-level-cases = Capital and small letters
challenge-level-digits = Letters and digits
challenge-level-hexadecimal = Codes in hexadecimal
challenge-level-binary = Codes in binary
challenge-level-punctuation = Punctuation and spaces
challenge-level-scripts = Other alphabets
challenge-level-utf8 = UTF-8 bytes
challenge-level-garbling = Broken text
challenge-level-message = A whole message

## Explanations

challenge-is-digit = This { $character } is a digit.
challenge-is-letter = { $character } is letter number { $place }.
challenge-sum-hexadecimal = In hexadecimal, { $sum }.
challenge-sum-hexadecimal-place = In hexadecimal that is { $digits }, and { $sum }.
challenge-sum-binary = Its code is { $start } and then { $rest }, which is { $place } in binary.
challenge-sum-decimal = Its code is { $sum }.
challenge-with-script = { $script } { $name }
challenge-working-garbled = { $name } is stored as { $bytes }, which an old program shows as { $written }.
challenge-slip-capital = You chose { $written }, which is the capital, { $owner }.
challenge-slip-small = You chose { $written }, which is the small letter, { $owner }.
challenge-slip-look-alike = You chose { $written }, which looks the same but is from another alphabet.
challenge-slip-decimal = You chose { $code }, which is its code in decimal, not in hexadecimal.
challenge-slip-hexadecimal = You chose { $written }, which is its code in hexadecimal, not in decimal.
challenge-slip-code-point = You chose { $written }, which is its U+ code, not its UTF-8 bytes.
challenge-slip-bytes = You chose { $bytes }, which are its UTF-8 bytes, not its U+ code.
challenge-slip-latin-1 = You chose { $byte }, which is its byte in an older system called Latin-1.
challenge-slip-backwards = You chose { $written }, which has the bytes in the wrong order.
challenge-slip-other = You chose { $written }, which belongs to { $owner }.
challenge-slip-nothing = You chose { $written }, which is not a character in UTF-8.

## The map of what the player knows

challenge-got-right =
    { $right ->
        [one] You have got { $right } different character right at the first try. Each one counts as known when you have got it right four times, with other games in between.
       *[other] You have got { $right } different characters right at the first try. Each one counts as known when you have got it right four times, with other games in between.
    }
challenge-got-right-often =
    You have got { $right } different characters right at the first try, and you know { $known } of them well.
challenge-map-found = Last time you found { $pairs } of { $all } pairs.
challenge-map-read = Last time you read the message.
challenge-map-not-read = Last time you did not finish the message.
challenge-map-untested = Not counted yet
challenge-map-missed = Missed
challenge-map-learning = Learning
challenge-map-learnt = Known

## Level 10

challenge-right-so-far =
    { $count ->
        [one] That is right so far. There is { $count } more code to read.
       *[other] That is right so far. There are { $count } more codes to read.
    }
challenge-code-skipped = You left out code { $number }.
challenge-code-extra = Character { $number } of your answer is one too many. No code there stands for { $name }.
challenge-code-at = Code { $number }: { $code }
challenge-message-prompt = Find each code in the table, and type its character. Capitals and spaces matter.
challenge-code-wrong = Character { $number } is wrong
challenge-code-is-not = Code { $number } is not { $name }. Every character of the message is in the table.
challenge-typed = Typed
challenge-give-up = Give up
challenge-the-message = The message
challenge-check = Check
challenge-message-was = The message was:
challenge-summary-typed = { $typed } of { $all } typed

## A message in codes, and the player's tries at it

challenge-wrong-answers =
    { $count ->
        [one] { $count } wrong answer
       *[other] { $count } wrong answers
    }
challenge-characters-read =
    { $length ->
        [one] { $length } character read
       *[other] { $length } characters read
    }
challenge-message-points = Whole message read
challenge-message-read = You read the message
challenge-message-given-up = You gave up

## The Challenge

challenge-title = Challenge
challenge-tagline = Learn ASCII and Unicode, step by step.
challenge-goal =
    Pair each character with its code. Some characters have no code on the board, and some wrong codes look almost right. When you have found every pair, press Finish.
challenge-pair = Pair a character with a code
challenge-drag = Pair them in one move
challenge-move = Move between characters and codes
challenge-pick = Choose the one with the ring around it
challenge-tip-method =
    You do not need to remember any codes. Each level starts with an example, and a reminder stays on the screen.
challenge-tip-points =
    A right pair earns { $pair } points, and up to { $speed } more for speed. While you make no mistake, each pair earns { $streak } more than the last.
challenge-tip-costs =
    A wrong pair costs { $wrong } points and a star. A pair that you do not find costs { $missed } points.
challenge-tip-first = Every new game can earn stars. If you play the same game number again, it is only practice.
challenge-tip-again = Characters that you got wrong come back in later games.

## The reference that each level can be won from

challenge-columns-in-binary = The last four bits give the hex column.
challenge-up-to = to { $last }
challenge-spoken-column = Column { $column }: { $name }.
challenge-spoken-row = Row { $label }.
challenge-last-digit = Last digit
challenge-in-decimal = Decimal
challenge-in-hex = Hex
challenge-column = Column
challenge-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
challenge-stored-as = { $code } is { $bytes }
challenge-count-up = Start from one of these, and count up in the last byte.
challenge-fill-the-dots = Or put the bits of the U+ code in place of the dots.
challenge-start-is = { $character } is { $code }

## What a player's results say of the Challenge, and what to try after one

challenge-furthest = Your highest level with two stars or more is level { $level }.
challenge-none-known = The characters that you get right will be counted here.
challenge-brings-back = Your next game will bring back characters that you missed.
challenge-still-missed = Last time you missed these: { $names }
challenge-advice-last = You made no mistakes. At the last level you read a whole message.
challenge-advice-next = You made no mistakes. Try the next level, which teaches something new.
challenge-advice-early = Before you press Finish, work out the code of each character that is left.
challenge-advice-near =
    Some wrong codes look almost right. Find the character’s code first, and then look for it on the board.
challenge-advice-guessing =
    Guessing earns no points. Follow the example on the level’s first screen, one character at a time.
challenge-advice-forms =
    First look at how each code is written: as eight bits, as U+ hexadecimal, or as a decimal number.
challenge-advice-misread =
    Work out the codes that you got wrong again. A small letter’s code is 32 more than its capital’s.

## The rules and score of the Challenge

challenge-too-many-guesses = Too many guesses
challenge-cleared-points = Every pair found
challenge-pairs-missed =
    { $missed ->
        [one] { $missed } pair missed
       *[other] { $missed } pairs missed
    }
challenge-cleared = You found every pair
challenge-you-missed =
    { $count ->
        [one] You missed { $count } pair
       *[other] You missed { $count } pairs
    }
challenge-pairs-found =
    { $count ->
        [one] { $count } pair found
       *[other] { $count } pairs found
    }
challenge-speed = Speed bonus
challenge-streaks = Right pairs in a row
challenge-wrong-pairs =
    { $mistakes ->
        [one] { $mistakes } wrong pair
       *[other] { $mistakes } wrong pairs
    }

## The right section in play

challenge-time = Time

## The board of the Challenge, and its report

challenge-points-with-no-clock = You get { $pair } for the pair and { $streak } for pairs in a row.
challenge-in-a-row = In a row
challenge-finish = Finish
challenge-finish-spoken = Finish. I have found every pair.
challenge-prompt = Choose a character, and then its code. When you have found every pair, press Finish.
challenge-points-earned = You get { $pair } for the pair, { $speed } for speed and { $streak } for pairs in a row.
challenge-not-a-pair = Not a pair
challenge-was-missed = { $name } is { $code }. You did not find it.
challenge-was-mistaken = { $name } is { $code }. You chose a wrong code for it.
challenge-was-found = { $name } is { $code }. You found it.
challenge-how-to-work-out = How to work out the codes

## In words

challenge-in-table = In the table, { $name } is in row { $row } and column { $column }.
challenge-joined-bits = Together, those bits are { $written }.
challenge-joined-digits = Its code in hexadecimal is { $written }.
challenge-utf8-from = { $first } is { $bytes }, and { $code } is { $places } more in hexadecimal.
challenge-utf8-added = So { $name } is { $written }.
challenge-slip-by-one = You chose { $written }, which is off by one and belongs to { $owner }.

## The moves of a board as a hand-in holds them, and playing them again

challenge-account-code = The code of { $name } is { $code }.
challenge-account-chose = The pupil chose { $code }.
challenge-account-left =
    { $count ->
        [one] The pupil left { $count } pair on the board.
       *[other] The pupil left { $count } pairs on the board.
    }

## The moves of a message as a hand-in holds them, and playing them again

challenge-account-misread = The code { $code } is { $name }, and the pupil typed { $typed }.
challenge-account-skipped = The pupil left out the code { $code }, which is { $name }.
challenge-account-extra = The pupil added { $typed }, which has no code in the message.
challenge-account-given-up = The pupil gave up on the message “{ $message }”.

## A level's characters, for paper and the projector

challenge-ask-decimal = What is the ASCII code of { $name }, in decimal?
challenge-ask-unicode = What is the U+ code of { $name }?
challenge-ask-binary = What is the ASCII code of { $name }, in binary?
challenge-ask-utf8 = The code of { $name } is { $code }. What are its UTF-8 bytes, in hexadecimal?
challenge-ask-garbled = UTF-8 stores { $name } as { $bytes }. What does an old program show?
challenge-ask-character = Which character has this code?
