### The Lab.

## One character

lab-remark-skin-tone = This is a skin tone. After an emoji of a person or a hand, it gives that emoji its colour.
lab-broken = These bytes are not one character
lab-broken-shown = A program would show { $shown }. Change more bits, or choose Undo.
lab-utf16-pair = UTF-16: { $units } (stored in two parts)
lab-utf16-is = UTF-16: { $units }
lab-code-point = Code point: { $code } in decimal
lab-no-character = No character
lab-code-before = The code before this one
lab-code-after = The code after this one
lab-utf8-is = UTF-8: { $bytes }
lab-press-a-bit = Press a bit to change it.
lab-remark-flag =
    A flag has no code of its own. It is made of two special letters, which spell the short name of its country.
lab-remark-many =
    { $count ->
        [one] This looks like one character, but it is { $count } code point.
       *[other] This looks like one character, but it is { $count } code points.
    }
lab-remark-joined =
    { $count ->
        [one] { $letter } looks like one picture, but it is { $count } code point. ZWJ is a hidden code that joins the pictures on each side of it.
       *[other] { $letter } looks like one picture, but it is { $count } code points. ZWJ is a hidden code that joins the pictures on each side of it.
    }
lab-remark-apart =
    This { $letter } is stored as a letter and a separate accent. It can also be stored as the single code { $code }, which looks the same.
lab-remark-parts = This looks like one character, but it is made of these code points: { $codes }.
lab-remark-together = This { $letter } is one code point. It can also be stored as { $codes }, which looks the same.
lab-remark-ascii = The first 128 characters are called ASCII. In UTF-8 each of them is one byte, which begins with 0.
lab-remark-bytes =
    The first byte begins with { $count } ones, because there are { $count } bytes. Every byte after it begins with 10.

## Other forms, and the wrong encoding

lab-form-misread = Saved as { $saved }, but read as { $read }
lab-form-text = Text
lab-form-code-points = Code points
lab-form-decimal = Decimal
lab-form-utf8 = UTF-8
lab-form-utf16 = UTF-16
lab-form-binary = UTF-8 in binary
lab-form-names = Names
lab-form-composed = Accents joined
lab-form-decomposed = Accents separate
lab-form-fixed = Fixed text
lab-fault-stray = { $byte } begins with 10. Such a byte can only continue a character, and no character has begun.
lab-fault-long = { $byte } begins with { $length } ones, but no character has more than four bytes.
lab-fault-short = { $byte } starts a character of { $length } bytes, but too few of the bytes after it begin with 10.
lab-fault-overlong = This code would fit in fewer bytes, and only the shortest form is allowed.
lab-fault-surrogate =
    This code is a surrogate. Such codes are kept for UTF-16 to use in pairs, and are not characters.
lab-fault-past-the-end = This code is past U+10FFFF, where Unicode ends.

## The Lab

lab-in-file = { $name }: { $cause }
lab-title = The Lab
lab-tagline = See how a computer stores your own text.
lab-goal =
    Type, paste or drop any text, and see how a computer stores it. Each character has a code, called its code point. The code is stored as 0s and 1s, called bits. Eight bits make one byte.
lab-type = Type or paste
lab-type-does = Put your text in the box
lab-arrows-do = Look at another character
lab-click-a-bit = Click a bit
lab-bit-does = Change it between 0 and 1
lab-tab-enter = Tab, Enter
lab-tab-does = Move to a button, and press it
lab-tap-a-letter = Tap a letter
lab-letter-does = See how it is stored
lab-tap-a-bit = Tap a bit
lab-tip-terms =
    A bit is a 0 or a 1, and a byte is 8 bits. A code point is the number that Unicode gives to a character.
lab-tip-utf8 = UTF-8 and UTF-16 are two ways to store code points as bytes.
lab-tip-colours =
    Each bit keeps its colour from the code point to the bytes. The white bits are extra: they mark or fill the bytes.
lab-tip-joined = What looks like one character can be several code points. A bar under their tiles joins them.
lab-tip-fix = If you paste broken text, such as cafÃ©, the Broken text tab offers to fix it.
lab-tip-limit = The box holds up to { $limit } characters.
lab-summary =
    { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }

## The pages that are about the whole text

lab-other-reading = Choose { $base } to read the same digits as “{ $text }”.
lab-decode-help =
    Type codes in the box, with a space between them. Try 01001000 01101001, or 72 105, or 43 61 66 C3 A9.
lab-read-as-ascii = As ASCII codes, these spell:
lab-read-as-utf8 = As the bytes of UTF-8, these spell:
lab-read-as-utf16 = As the codes of UTF-16, these spell:
lab-read-as-code-points = As Unicode code points, these spell:
lab-use-decoded = Use this text
lab-codes-label = Codes to decode
lab-read-as = Read them as
lab-more-changes = and { $more } more
lab-before-fix = Now
lab-after-fix = After Fix
lab-example-accent = One code, or two codes
lab-example-flag = A flag is two code points
lab-example-family = A family is five code points
lab-example-alike = Three letters that look the same
lab-example-bytes = From one byte to four
lab-example-garbled = Broken text that you can fix
lab-only-the-start = Only the first { $count } characters are shown here. Copy gives you all of them.
lab-copy = Copy
lab-copy-form = Copy: { $form }
lab-use = Use
lab-use-form = Use this text: { $form }
lab-looks-garbled =
    This text seems to be UTF-8 that a program read as { $encoding }. Nothing changes until you press Fix.
lab-fix = Fix
lab-cannot-fix = Each { $sign } stands for bytes that were lost, so this text cannot be fixed.
lab-all-ascii =
    An encoding is a way to store text as bytes. Plain English is the same in all of these. Type an é or a € to see what can go wrong.
lab-not-garbled =
    The Lab found nothing in your text that it can fix. An encoding is a way to store text as bytes, and this is what your text would look like if it were read in the wrong one.
lab-search-help = Type a name such as backslash, a code such as 65 or U+00E9, or the character itself.
lab-none-found = No character has that name or code.
lab-found =
    { $count ->
        [one] { $count } character is shown. Choose one to add it to your text.
       *[other] { $count } characters are shown. Choose one to add it to your text.
    }
lab-add = Add { $name }, { $code }
lab-search-label = Search by name or code
lab-choose-example = Type anything in the box above, or choose an example.

## The Lab's pages, and what each control does

lab-copied = Copied: { $form }.

## The Lab's screen

lab-page-whole = Whole text
lab-page-decode = Decode
lab-back-to-text = Back to your text
lab-clear = Clear
lab-page-bits = One character
lab-page-forms = All the codes
lab-page-garbling = Broken text
lab-page-search = Find
lab-page-examples = Examples
lab-characters = Characters
lab-bytes = Bytes
lab-subtitle = Type or paste any text.
lab-later = Later characters
lab-earlier = Earlier characters

## Turns typed binary, hexadecimal or decimal codes back into text

lab-binary = Binary
lab-hexadecimal = Hexadecimal
lab-no-such-code = No character has the code { $group_shown }. Put a space between one code and the next.
lab-not-binary = { $group_shown } is not binary, which has only the digits 0 and 1.
lab-not-decimal = { $group_shown } is not a decimal number.
lab-not-hexadecimal = { $group_shown } is not hexadecimal, which has the digits 0 to 9 and A to F.

## The whole text at once

lab-row-code = Code
lab-size-no-ascii = ASCII cannot store { $name }
lab-size-ascii =
    { $count ->
        [one] ASCII: { $bits } bits, or { $count } byte
       *[other] ASCII: { $bits } bits, or { $count } bytes
    }
lab-size-in =
    { $count ->
        [one] { $encoding }: { $count } byte
       *[other] { $encoding }: { $count } bytes
    }
lab-size = Size
