### Assignments, hand-ins, class reports and worksheets.

## What a teacher sets, and the code that carries it to the pupils

classes-no-title = Give the assignment a title.
classes-long-title = A title can have up to { $limit } characters.
classes-no-tasks = Choose at least one task.
classes-many-tasks = An assignment can have up to { $limit } tasks, so that a hand-in stays short enough to paste.
classes-no-game = { $name } cannot be set. The games that can are { $games }.
classes-no-level = There is no level { $written }: { $game } has levels 1 to { $top }.
classes-not-a-task = { $written } is not a task. Write a game and a level, as in bits:3.
classes-words-cause = { $cause }
classes-no-code = That is not an assignment. Its link or code has a part that begins with GCA1 and ends with STOP.
classes-is-hand-in = That is a hand-in, not an assignment. A teacher can paste it into Classes.
classes-code-cut-short = The assignment’s link is cut short. Copy all of it, up to the word STOP.
classes-code-damaged =
    The assignment’s link has been changed or damaged. Copy it again from where your teacher put it.
classes-code-newer = This assignment was made with a newer version of Glyphcade. Update Glyphcade to open it.
classes-task-name = { $game } { $level }
classes-task-in-full = { $game }, level { $level }: { $topic }
classes-unused-words = The chosen levels cannot use { $words }.

## The pupils who are expected to hand in, and which of them a typed name means

classes-cause-in-file = { $file }: { $cause }
classes-large-class = A class list can have up to { $limit } pupils.

## The hand-ins that a teacher has gathered from chat logs, forms and files

classes-bad-archive = { $file } is damaged, and cannot be unpacked: { $cause }
classes-large-archive = { $file } unpacks to more than the limit of { $limit } MB.
classes-is-pdf = { $file } is a PDF, which cannot be searched for hand-ins. Copy its text, and paste that.
classes-many-lines = With { $file }, the report would have more than the limit of { $limit } hand-ins.
classes-in-file = { $file }
classes-at-line = { $file }, line { $line }
classes-named-place = { $name } ({ $place })
classes-added =
    { $new ->
        [one] { $new } hand-in was added.
       *[other] { $new } hand-ins were added.
    }
classes-added-known =
    { $known ->
        [one] { $known } was here already.
       *[other] { $known } were here already.
    }
classes-added-rejected =
    { $rejected ->
        [one] { $rejected } line is listed under Not counted.
       *[other] { $rejected } lines are listed under Not counted.
    }
classes-saved-hand-ins = Saved hand-ins

## One assignment as its teacher keeps it

classes-untitled = New assignment
classes-summary-set = { $title } · { $count } handed in
classes-summary-draft = { $title } · not shared yet

## What the teacher's screen makes of a file or a paste

classes-words-not-text = { $file } is not a plain text file. Paste the words instead.
classes-no-hand-ins =
    No hand-ins were found in { $file }. A hand-in begins with GCH1. If this is a list of names, add it under Class list in the report.
classes-unknown-assignment =
    These hand-ins are for an assignment that is not saved here. Paste its link on the first screen of Classes, and then add them again.
classes-paste-names = Copy the names in your spreadsheet, and paste them here.
classes-type-left-out = If a pupil has been left out, type their name in the box.
classes-names-added =
    { $count ->
        [one] { $count } name was added.
       *[other] { $count } names were added.
    }

## Classes, the teacher's tool

classes-title = Classes
classes-tagline = Set homework, and see who is stuck.
classes-goal =
    Choose levels from the Challenge and Bits & Bytes, and send your class a link. Each pupil sends back one line of text. Paste those lines here to see how everyone did.
classes-key-paste = Paste, or drop a file
classes-paste-does = Add hand-ins to the report
classes-enter-does = Show the next step on the projector
classes-key-hold = Hold the box
classes-hold-does = Paste hand-ins into the report
classes-tip-private =
    There are no accounts and no server. The tasks are inside the link, and the report is kept only on this computer.
classes-tip-names =
    Each pupil’s name gives them different questions. Homework has no clock, and the first try at each task is the one that counts.
classes-tip-mess = You can paste a whole chat, or open a form’s spreadsheet. The hand-ins are picked out of it.
classes-tip-stuck = A pupil is stuck if they failed a task, made the same mistake four times, or stopped after three wrong answers.
classes-tip-proof =
    A score is checked by playing the pupil’s moves again. That cannot prove who made the moves, or that it was their first try.

## The teacher's screen

classes-pasted = Pasted text
classes-file-report = report
classes-file-qr = QR code
classes-file-worksheet = worksheet { $number }
classes-create-first = Choose the tasks, and press Create the link first.
classes-copied = It is copied. Paste it wherever you send homework.

## The teacher's screens

classes-open-assignment = Open { $summary }
classes-my-assignments = My assignments
classes-new-assignment = New assignment
classes-open-hand-ins = Open a file of hand-ins
classes-worksheets-and-projector = Worksheets and projector
classes-press-again = Press again to remove
classes-tab-tasks = 1. Tasks
classes-tab-words = 2. Your words
classes-tab-share = 3. Share
classes-tab-report = 4. Report
classes-tab-worksheets = Worksheets

## The class report on screen

classes-heading-mark = Mark
classes-unmatch = This is someone else
classes-which-pupil = If this is one of the missing pupils, choose which.
classes-dismiss = Dismiss
classes-dismiss-line = Dismiss { $place }
classes-open-file = Open a file
classes-pupil-spoken = { $name }: { $standing }.
classes-paste-here = Paste hand-ins here
classes-how-to-add =
    Paste or drop anything that holds them: a chat, emails, or a form’s spreadsheet. The hand-ins are picked out for you.
classes-how-to-add-no-drops =
    Paste or open anything that holds them: a chat, emails, or a form’s spreadsheet. The hand-ins are picked out for you.
classes-nobody-yet = Nobody has handed in yet
classes-add-class = Add a class list to see who is missing.
classes-choose-pupil = Choose a pupil to see their answers.
classes-choose-pupil-notes = Choose a pupil to see more. A * marks a note.
classes-all-pupils = All pupils
classes-nothing-handed-in = No hand-in has been counted for this pupil.
classes-remove-hand-in = Remove this hand-in
classes-remove-member = Remove from the class list
classes-no-mistakes = No mistakes have been handed in.
classes-by-task = Each task
classes-use-class = Use the { $count } names from { $title }
classes-class-help =
    With a class list, the report shows who is missing. Paste the names, open a register or a spreadsheet, or type a name and press Enter. Only the names are kept.
classes-class-size =
    { $count ->
        [one] The class has { $count } pupil.
       *[other] The class has { $count } pupils.
    }
classes-clear-class = Clear the list
classes-names-here = Paste or type names here
classes-more-in-pdf = The PDF has the other { $count }.
classes-none-rejected = A line that is damaged, edited or for another assignment is listed here. There are none.
classes-clear-rejected = Clear this list
classes-tab-pupils = Pupils
classes-tab-mistakes = Common mistakes
classes-tab-class = Class list
classes-tab-rejected = Not counted: { $count }
classes-save-pdf = Save PDF
classes-save-csv = Save CSV

## Setting an assignment

classes-level-line = { $level }. { $topic }
classes-is-fixed =
    The link has been made, so this assignment stays as it is. A copy has the same class list, and new questions.
classes-duplicate = Make a copy to change
classes-tick-tasks = Tick the levels in the order that pupils should play them.
classes-task-order =
    { $count ->
        [one] There is { $count } task: { $tasks }.
       *[other] There are { $count } tasks: { $tasks }.
    }
classes-create = Create the link
classes-title-label = Title
classes-remove-word = Remove { $word }
classes-no-words = With no words here, the games use their own.
classes-words-help =
    This step is optional. Pupils get questions on your words: their letters, their sizes, and the message in Challenge 10. Add up to { $most } words or phrases of up to { $longest } characters. You can paste a list.
classes-word-label = Word
classes-add = Add
classes-no-qr = The QR code appears here when there is an address.
classes-qr-spoken = The QR code of the link
classes-address-help = For a link, type the address where your school has put Glyphcade’s web page.
classes-address-label = Address
classes-share-link = Send this link to your class, or show them the QR code.
classes-share-code =
    Pupils who have Glyphcade on their own computers can paste this code into Homework, under All games.
classes-copy-link = Copy the link
classes-copy-code = Copy the code
classes-share-next =
    Each pupil types their name, plays the tasks, and copies a line that begins with GCH1. Tell them where to paste it, such as a class chat or a form. Then bring those lines to the Report.
classes-show-qr = Show it large
classes-save-qr = Save the picture
classes-close = Close

## Choosing a worksheet, and working through it in front of the class

classes-sheet-spoken = { $game }: { $label }
classes-sheet-summary = Sheet number { $number } has { $count } questions, and an answer key. It begins like this:
classes-paper-a4 = Paper: A4
classes-paper-letter = Paper: Letter
classes-save-worksheet = Save as PDF
classes-project = Show on a projector
classes-shuffle = New questions
classes-question-number = { $task } · Question { $number } of { $all }
classes-next-question = Next question
classes-show-answer = Show the answer
classes-first-step = Show the first step
classes-next-step = Show the next step
classes-skip-question = Skip this question
classes-previous-question = Previous question

## The class report as text, JSON and CSV

classes-marks-of-pupil =
    { $all ->
        [one]
            { $stars ->
                [one] { $percent }%, with { $finished } of { $all } task finished and { $stars } star.
               *[other] { $percent }%, with { $finished } of { $all } task finished and { $stars } stars.
            }
       *[other]
            { $stars ->
                [one] { $percent }%, with { $finished } of { $all } tasks finished and { $stars } star.
               *[other] { $percent }%, with { $finished } of { $all } tasks finished and { $stars } stars.
            }
    }
classes-heading-percent = Mark in %
classes-heading-task-percent = Task { $number } mark in % ({ $task })
classes-commonest = The most common mistakes
classes-not-counted = Not counted
classes-heading-name = Name
classes-heading-status = Status
classes-heading-finished = Tasks finished
classes-heading-score = Score
classes-heading-stars = Stars
classes-heading-task-score = Task { $number } score ({ $task })
classes-heading-task-stars = Task { $number } stars ({ $task })
classes-heading-notes = Notes

## The line that a pupil hands in

classes-fault-cut-short = The end of the line is missing. Ask the pupil to copy it again.
classes-fault-no-start = The start of the line is missing. Ask the pupil to copy it again.
classes-fault-changed = The line has been changed or damaged since it was copied.
classes-fault-score =
    The score has been changed. The line says { $claimed } points, but its answers are worth { $earned }.
classes-fault-moves = The answers in the line do not fit this pupil’s questions.
classes-fault-other = The line is for a different assignment.
classes-fault-newer = The line was made with a newer version of Glyphcade.

## The teacher's own words, as they are typed or saved in a file

classes-long-word = { $word } is too long. A word or phrase can have up to { $limit } characters.
classes-control-in-word = { $word } has a character that cannot be shown.
classes-many-words = An assignment can have up to { $limit } words or phrases.
classes-large-words = The words take more than { $limit } bytes, which is too much for a QR code. Leave some out.

## What a teacher prints

classes-page-number = Page { $number } of { $all }

## The class report on paper

classes-for-example = For example: { $example }
classes-marks-key =
    Each numbered column is a task. A tick means finished with no stars, a cross means stuck, dots mean unfinished, and a dash means not started.
classes-class-report = Class report

## A worksheet, and its answer key on pages of their own

classes-sheet-label = { $game }, level { $level } · Sheet number { $number }
classes-sheet-name = Name
classes-answer-key = Answer key: { $topic }

## The class report

classes-result-passed =
    { $stars ->
        [one] { $percent }% right, { $stars } star
       *[other] { $percent }% right, { $stars } stars
    }
classes-stuck = Stuck
classes-missing = Missing
classes-unfinished = Unfinished
classes-done = Done
classes-not-started = Not started
classes-result-unfinished = Unfinished, with { $right } right and { $wrong } wrong
classes-result-no-stars = { $percent }% right, no stars
classes-tally =
    { $pupils ->
        [one]
            { $times ->
                [one] { $pupils } pupil, { $times } time
               *[other] { $pupils } pupil, { $times } times
            }
       *[other]
            { $times ->
                [one] { $pupils } pupils, { $times } time
               *[other] { $pupils } pupils, { $times } times
            }
    }
classes-typed-as = The name was typed as { $name }.
classes-not-listed = This name is not in the class list.
classes-several-tries = There are { $count } different hand-ins with this name.
classes-has-rejected = A line with this name could not be counted.
classes-stuck-on = Stuck on { $tasks }.
classes-task-summary = { $passed } passed, { $stuck } stuck
classes-summary = Done: { $done }. Stuck: { $stuck }. Unfinished: { $unfinished }. Missing: { $missing }.
classes-summary-no-class =
    Done: { $done }. Stuck: { $stuck }. Unfinished: { $unfinished }. With no class list, it is not known who is missing.

## One pupil's work on an assignment, as far as it has come

classes-work-summary =
    { $all ->
        [one] { $title }: { $name }, { $finished } of { $all } task finished
       *[other] { $title }: { $name }, { $finished } of { $all } tasks finished
    }

## `glyphcade assign`, `report` and `worksheet`

classes-file-has-no-words = It has no words.
classes-long-link = The link is too long for a QR code.
classes-standard-input = standard input
classes-none-in-file = No hand-ins were found in { $file }.

## The kinds of mistake that pupils make with characters, as a class report counts them

classes-wrong-case = Mixed up capital and small letters
classes-wrong-case-advice = Show that a small letter’s code is 32 more than its capital’s.
classes-off-by-one = Off by one
classes-off-by-one-advice = Count steps together, and point out that codes begin at 0.
classes-bits-for-bytes = Mixed up bits and bytes
classes-bits-for-bytes-advice = Ask pupils to underline the unit before they start. A byte is 8 bits.
classes-digit-for-character = Took a digit for its code
classes-digit-for-character-advice =
    Show that the character 5 has the code 53, because the character 0 has the code 48.
classes-place-for-code = Gave a letter’s place in the alphabet
classes-place-for-code-advice = Remind pupils that the letters begin at 65 and 97, not at 1.
classes-wrong-base = Used the wrong number base
classes-wrong-base-advice = Write one number in binary, decimal and hexadecimal, side by side.
classes-wrong-order = Wrote digits or bytes backwards
classes-wrong-order-advice = Write the place values first, with the largest on the left.
classes-wrong-bit = Got one bit wrong
classes-wrong-bit-advice = Ask pupils to check an answer by converting it back.
classes-wrong-direction = Counted the wrong way
classes-wrong-direction-advice = A letter that comes later in the alphabet has a larger code.
classes-not-doubling = Did not double for each bit
classes-not-doubling-advice = List every pattern of 1, 2 and 3 bits together, and count them.
classes-too-few-bits = Chose too few bits
classes-too-few-bits-advice = Every character needs a pattern of its own, so always round up.
classes-missed-spaces = Did not count spaces or punctuation
classes-missed-spaces-advice = Type a sentence in the Lab, and show the code of each space.
classes-wrong-character-size = Used another encoding’s size
classes-wrong-character-size-advice = Compare the sizes of one text in the Lab.
classes-characters-for-bytes = Counted characters, not bytes
classes-characters-for-bytes-advice = Type é, € and an emoji in the Lab, and count their bytes.
classes-code-point-for-bytes = Mixed up a code and its UTF-8 bytes
classes-code-point-for-bytes-advice = Unicode gives a character its number. UTF-8 is one way to store that number.
classes-wrong-markers = Used the wrong UTF-8 pattern
classes-wrong-markers-advice = Choose the number of bytes first, and write the marker bits before the rest.
classes-look-alike = Chose a letter from another alphabet
classes-look-alike-advice = Letters that look the same have different codes in different alphabets.
classes-wrong-row = Read the wrong row of the table
classes-wrong-row-advice = Find one character in the table together, row first.
classes-lost-place = Skipped or added a character
classes-lost-place-advice = Each code is one character, and a space has a code too.
classes-wrong-fact = Missed a fact about ASCII or Unicode
classes-wrong-fact-advice = Go through the glossary, and then level 7 of Bits & Bytes on the projector.
classes-missed-pair = Finished with a pair still on the board
classes-missed-pair-advice = Ask pupils to work out every character’s code before they press Finish.
classes-gave-up = Asked to be shown the answer
classes-gave-up-advice = Work through a question of this kind on the projector.
classes-other-mistake = Other wrong answers
classes-other-mistake-advice = These follow no usual pattern, and may be guesses.
classes-made-by = Made by { $names }.
classes-namesakes = { $count } pupils in the class list have this name, so their work cannot be told apart. Give them different names.
