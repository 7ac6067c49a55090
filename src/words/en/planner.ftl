### The screens and prints of Studio Seating.

## The answers that each question offers, and what they do

planner-language-croatian = Croatian
planner-language-czech = Czech
planner-language-danish = Danish
planner-language-estonian = Estonian
planner-language-finnish = Finnish
planner-language-german-phone-book = German (phone book order)
planner-language-hungarian = Hungarian
planner-language-icelandic = Icelandic
planner-language-latvian = Latvian
planner-language-lithuanian = Lithuanian
planner-language-norwegian = Norwegian
planner-language-polish = Polish
planner-language-romanian = Romanian
planner-language-slovak = Slovak
planner-language-spanish = Spanish
planner-language-swedish = Swedish
planner-language-turkish = Turkish
planner-language-vietnamese = Vietnamese
planner-encoding-western-european = Western European
planner-encoding-central-european = Central European
planner-encoding-cyrillic = Cyrillic
planner-encoding-greek = Greek
planner-encoding-turkish = Turkish
planner-encoding-hebrew = Hebrew
planner-encoding-arabic = Arabic
planner-encoding-baltic = Baltic
planner-encoding-vietnamese = Vietnamese
planner-encoding-old-mac = Old Mac
planner-encoding-japanese = Japanese
planner-encoding-simplified-chinese = Simplified Chinese
planner-encoding-traditional-chinese = Traditional Chinese
planner-encoding-korean = Korean
# Among a column’s values, for a cell with nothing in it.
planner-empty-cell = (empty)
planner-no-colours = No colours
planner-any-order = Any order
planner-standard-alphabet = Standard order
planner-encoding-choice = { $name } ({ $label })
planner-same-people = No change: { $people }
planner-choose-people = People that I choose…
planner-by-column = Decide by { $column }…
planner-same-column = All with the same { $column }
planner-row = Row { $row }

## Exports

planner-csv-columns = The CSV file also includes { $columns }.
planner-plan-is-private = This file includes every column and rule, so keep it private.

## The People sheet

# In place of a file name, for a list that was typed in.
planner-typed-list = Typed list

## The questions that make a rule or a setting, one after another

planner-test-is = Equal to…
planner-test-is-not = Not equal to…
planner-test-less-than = Less than…
planner-test-at-most = At most…
planner-test-at-least = At least…
planner-test-more-than = More than…
planner-ask-is = Which values of { $column } is this rule for?
planner-ask-is-not = Which values of { $column } is this rule not for?
planner-ask-less-than = { $column } must be less than which number?
planner-ask-at-most = { $column } must be at most which number?
planner-ask-at-least = { $column } must be at least which number?
planner-ask-more-than = { $column } must be more than which number?
planner-years = Years
planner-name-length = Name length
planner-name = Name
planner-people = People
planner-ask-colour = Which column should decide each person’s colour?
planner-ask-order = What should each row be sorted by?
planner-ask-language = Which language’s alphabetical order do you want?
planner-ask-encoding = If letters look wrong, choose the file’s language.
planner-ask-sheet = Which sheet holds the list?
planner-ask-table = Which table holds the list?
planner-ask-filter = Who gets a desk? Choose their values of { $column }.
planner-ask-together = Who must sit together?
planner-ask-apart = Who must sit apart?
planner-ask-in-rows = Who must sit in certain rows?
planner-choose-together = Choose the people who must sit together.
planner-choose-apart = Choose the people who must sit apart.
planner-choose-in-rows = Choose the people who must sit in certain rows.
planner-ask-test = How should the rule compare each person’s { $column }?
# $people is names, or a label such as "fewer than 3 years".
planner-ask-rows = Choose the rows for these people: { $people }
planner-ask-pinned = Who must always sit at the same desk?
planner-ask-desk = Which desk must { $name } sit at?

## The Rules sheet

planner-rules-are-private = This file names the people in your rules, so keep it private.
planner-kind-together = Sit together
planner-kind-apart = Sit apart
planner-kind-rows = Sit in certain rows
planner-kind-fixed = Pin to a desk
planner-kind-order = Sort rows
planner-no-rules =
    There are no rules, so anyone may sit anywhere. A rule can keep a team together, keep two people apart, or put a person near the front.
planner-edit = Edit
planner-edit-rule = Edit rule { $number }
planner-remove = Remove
planner-remove-rule = Remove rule { $number }
planner-add-rule = Add a rule
planner-alphabet = Alphabet: { $language }
planner-alphabet-standard = Alphabet: standard
planner-problem-count =
    { $problems ->
        [one] The chart has { $problems } problem.
       *[other] The chart has { $problems } problems.
    }
planner-fix-chart = Fix the chart
planner-save-rules = Save rules to a file
planner-remove-unused-rules = Remove that file’s rules
planner-remove-all = Remove all rules
planner-studio-rules = Add the studio’s rules

## The planner's sheets, and going from one to another

planner-columns = Columns
planner-rules = Rules
planner-room = Room
planner-chart = Chart
planner-check-list = Check the list

## Why the planner refuses an action

# An error from reading a file or making a plan, passed on as it is.
planner-cause = { $cause }
# $cause is one or more whole sentences.
planner-rules-kept = { $cause } These rules will be used for the next list that you open.
# $cause is a whole sentence.
planner-choose-a-layout = { $cause } Choose a new layout first.
planner-nothing-chosen = Choose at least one item first.
planner-too-few-people = Choose at least two people.
planner-not-a-number = Choose or type a number, such as 3 or 0.5.
planner-nobody-chosen = Choose a person in the list first.
planner-no-name = Type a name first.
planner-list-is-full = The list is full. It cannot have more than { $limit } people.
planner-no-desk-picked = Choose a desk first. Then choose its new place.
planner-save-after-search = The search for a chart has not finished. Wait, or press Stop on the chart. Then try again.

## Studio Seating

planner-title = Studio Seating
planner-tagline = Plan who sits where in a class or an office.
planner-goal =
    Make a seating chart that follows your rules. To see an example, walk the robot into the studio. Then open your own list of names, arrange the desks and add rules.
planner-keys-arrows = Arrows
planner-keys-walk = Move the robot (or click the floor)
planner-keys-click = Click, drag
planner-move-people = Move or swap people
planner-undo = Undo
planner-reset = Reset
planner-export = Export
planner-keys-edit = Undo, reset the chart, export the chart
planner-previous-page = Previous page
planner-next-page = Next page
planner-keys-pages = Show another part of a large room
planner-zoom-in = Zoom in
planner-zoom-out = Zoom out
planner-find = Find a person
planner-keys-zoom = Zoom in, zoom out, find a person
planner-touch-floor = Tap the floor
planner-touch-walk = Move the robot there
planner-touch-drag = Tap, drag
planner-touch-swipe = Swipe
planner-touch-pages = Turn the pages of a list
planner-tip-open = Open a spreadsheet or a list of names, or paste one. You can check the list before you use it.
planner-tip-fix =
    Fix moves as few people as it can to follow the rules. Shuffle makes a new chart. Pin keeps a person at one desk.
planner-tip-no-entry = When you pick a person up, a no-entry sign marks each desk that would break a rule.
planner-tip-export =
    Export makes files to share, with names and desks. Save plan makes a private file, with every column and rule.

## The floor as one picture, with its front and its door

planner-print-title = Seating chart

## The pages after the floor

planner-no-desk = No desk
planner-print-index = Who sits where
planner-print-moves = Who moves

## The printed chart

planner-too-many-to-print =
    The list has { $count } people, which is more than the limit of { $limit } for a picture or a PDF.
planner-too-large-to-print = A picture of this room would be larger than the limit of { $limit } megapixels.
planner-from-back = View: from the back
planner-from-front = View: from the front
planner-no-font = No font on this computer has all the letters of { $names }. The missing letters appear as boxes.

## The Columns sheet

planner-names = Names
planner-months = Months
planner-start-date = Start date
planner-id = ID
planner-filter = Filter
# A switch that puts a column into the exported CSV file.
planner-for-export = Export
# A column that is not exported.
planner-private = Not exported
planner-column-spoken = { $title }: { $uses }
planner-column-use = Use this column for
planner-read-with = How to read the list
planner-headings = Heading row
planner-headings-spoken = Heading row: the first line has the column headings
planner-day-first = Day first
planner-month-first = Month first
planner-hidden-columns = Hidden columns
planner-encoding = Encoding: { $name }
planner-columns-heading = What is in each column?
planner-columns-help =
    Years, Months or Start date gives the years of service. An ID tells apart people with the same name. A filter chooses who gets a desk. The exported CSV file has only names, desks, the ID and columns marked Export.

## A question and its answers, or the People sheet

planner-choose = Choose { $label }
planner-type-new-name = Type a new name
planner-type-name = Type a name to find or add
planner-type-number = Type a number, or choose one below
planner-type-to-search = Type to search this list
planner-add = Add
planner-rename = Rename
planner-show-person = Show on the chart
planner-how-to-add = To add a person, type their name and press Add. You can also paste a whole list.
planner-no-match = Nothing in this list matches what you typed.
planner-new-list = Start a new list
planner-paste-replaces = If you paste a list, it replaces this one.
planner-done = Done
planner-chosen-count = { $count } chosen

## The screens of Studio Seating

planner-open-drop-or-paste =
    To plan your own room, open a spreadsheet or a list of names. You can also drop the file on this window, or paste the names.
planner-open-or-paste = To plan your own room, open a spreadsheet or a list of names. You can also paste the names.
planner-open-by-touch =
    To plan your own room, open a spreadsheet or a list of names. You can also press People and paste the names there.
planner-redo = Redo
planner-open = Open
planner-open-spoken = Open a list, a saved plan or a rules file
planner-list-not-used = { $file } is not in use yet. Press “Check the list” to see why.
planner-remove-waiting-rules = Remove these rules
planner-rules-waiting = The rules in { $file } will be used for the next list that you open.
planner-some-left-out = Some lines of your list were left out. Press “Check the list” to see why, or to include them.

## The two panels beside the door

planner-rows-have-no-gaps = Rows fill from the left. To leave gaps between people, press Room and choose a layout.
planner-nothing-to-undo = There is nothing to undo.
planner-nothing-to-redo = There is nothing to redo.
planner-nothing-to-reset = There is nothing to reset. This is already the starting chart for these rules.
planner-nobody-picked = Choose a person first. Then choose their new desk.
planner-nobody-to-pin = Choose a person at a desk first. Then press Pin to keep them there.
planner-row-is-full = That row has no empty desk.
planner-nothing-better = No better chart was found.
planner-same-chart = Shuffling gave the same chart again.
planner-wait-for-search = Wait for the search to finish, or press Stop.
planner-help-fix = Fix moves as few people as it can to follow the rules.
planner-help-shuffle = Shuffle looks for a different chart that follows the same rules.
planner-help-pin = Pin adds a rule that keeps a person at their desk. Choose the person first.
planner-help-reset = Reset discards your moves and seats everyone by the rules again. You can undo it.
planner-help-viewpoint = The exported chart can show the room from the back or from the front. This button changes it.
planner-help-save-plan = Save plan makes a private file, with every column and rule. You can open it again later.
planner-help-export = Export makes a PDF, a picture and a CSV file for spreadsheets, with names and desks.
# Such as "Team: Design."
planner-fact = { $label }: { $value }.
planner-letters =
    { $count ->
        [one] Their name has { $count } letter.
       *[other] Their name has { $count } letters.
    }
planner-follows-rule = { $name } must follow rule { $number }.
planner-any-row = { $name } may sit in any row.
planner-put-down = Choose a desk or a row for { $name }. A desk with a no-entry sign would break a rule.
planner-zoom-by-mouse = To zoom in, click the floor or turn the mouse wheel.
planner-zoom-by-touch = To zoom in, tap the floor.
planner-hint-zoomed = Drag a person to move them. Drag the floor to see more of the room.
planner-hint-paged = This is page { $page } of { $pages }. Press the ↓ button to see the next page.
planner-hint = Drag a person to move them. Walk the robot out of the door to hide the chart.
planner-no-rules-yet = There are no rules yet. To add one, press Rules at the top of the screen.
planner-no-moves = Nobody has moved, joined or left.
planner-column-is-empty = That column is empty, so nobody has a colour.
planner-rule = Rule { $number }
planner-show-rules = Show the rules
planner-notes = Notes
planner-show-notes = Show the notes
# A tab that lists who has changed desk.
planner-moves = Moves
planner-show-moves = Show who has moved, joined or left
# A tab that shows what each colour means.
planner-key = Key
planner-show-key = Show what each colour means
# A verb: colour people by a column.
planner-colour = Colour
planner-colour-spoken = Colour people by a column
planner-more = Show the next page of this list
planner-searching = Searching…
planner-stop-help = Press Stop to use the best chart found so far.
planner-stop = Stop
planner-filling = Filling the rows…
planner-success = Success!
planner-all-rules-followed = The chart follows every rule.
planner-one-problem = 1 problem
planner-problem-number = Problem { $number } of { $count }
planner-next = Next
planner-next-problem = Next problem
planner-fix = Fix
planner-shuffle = Shuffle
planner-unpin = Unpin
planner-pin = Pin
planner-save-plan = Save plan
planner-save-plan-spoken = Save plan as a private file, with every column and rule
planner-export-spoken = Export names and desks as a PDF, a picture and a CSV file
planner-from-back-spoken = Seen from the back in the exported chart
planner-from-front-spoken = Seen from the front in the exported chart

## The preview of a list, on its own sheet and on the opening card

planner-people-count =
    { $count ->
        [one] { $count } person will be seated.
       *[other] { $count } people will be seated.
    }
planner-none-left-out = No lines are left out.
planner-left-out-count =
    { $count ->
        [one] { $count } line is left out.
       *[other] { $count } lines are left out.
    }
planner-rules-do-not-fit = The rules do not fit this list.
planner-is-person = A person
planner-is-heading = A heading
planner-one-person = One person
planner-different-people = Different people
planner-is-grid = Every cell is a person at a desk
planner-use-list = Use this list
planner-cancel = Cancel
planner-remove-rules = Remove the rules
planner-nameless = (line { $number } has no name)
# A small mark beside a person whom the filter leaves out.
planner-mark-filtered = no desk
planner-line-filtered = { $name }, line { $number }, left out by the filter
# A small mark beside a person who has a private note.
planner-mark-note = note
planner-line-with-note = { $name }, line { $number }, has a private note
planner-line-spoken = { $name }, line { $number }
planner-line = Line { $number }: { $text }
planner-include = Include
planner-include-line = Include line { $number }
planner-notes-are-private = Extra text beside a name is kept as a private note. It is not printed.
planner-choose-a-name = Choose a name to see more, or to leave that person out.
planner-leave-out = Leave out
planner-print-note = Print the note with the name
planner-private-note = { $name } has this private note: { $note }
planner-preview-heading = Is this list right?
planner-sheet = Sheet: { $title }
planner-table = Table: { $title }
planner-choose-names-column = Press Columns at the top. Choose the column that has the names, and then press Names.
planner-and-more = and { $count } more

## The Room sheet

planner-no-desk-here = Row { $row }, place { $place }: no desk
planner-scroll-left = Scroll left
planner-scroll-right = Scroll right
planner-scroll-up = Scroll up
planner-scroll-down = Scroll down
planner-new-layout = New layout
planner-tool = Tool
planner-tool-place = Add or remove desks
planner-tool-move = Move desks
planner-too-few-desks =
    { $desks ->
        [one] The room has only { $desks } desk for { $people } people.
       *[other] The room has only { $desks } desks for { $people } people.
    }
planner-desk-count =
    { $desks ->
        [one]
            { $people ->
                [one] The room has { $desks } desk for { $people } person.
               *[other] The room has { $desks } desk for { $people } people.
            }
       *[other]
            { $people ->
                [one] The room has { $desks } desks for { $people } person.
               *[other] The room has { $desks } desks for { $people } people.
            }
    }
planner-drag-desk = Drag a desk to move it.
planner-plain-rows = These rows fill from the left. To allow gaps, add, move or remove a desk.

## The lobby, and the studio's floor and walls

planner-to-lobby = Walk to the lobby
planner-door = Door
planner-reception = Reception
planner-to-studio = Walk into the studio
# The front of the room.
planner-front = Front

## The studio with its desks, and the controls that move the view

# In place of a name, for a desk where nobody sits.
planner-empty = empty
planner-desk-picked = Row { $row }, desk { $desk }: { $name }, picked up
planner-desk-would-break = Row { $row }, desk { $desk }: { $name }, would break a rule
planner-desk-free = Row { $row }, desk { $desk }: { $name }, may sit in any row
planner-desk-pinned = Row { $row }, desk { $desk }: { $name }, pinned
planner-desk-breaks = Row { $row }, desk { $desk }: { $name }, breaks a rule
planner-desk = Row { $row }, desk { $desk }: { $name }
# It is drawn on two short lines, broken at the first space.
planner-page-short = { $page } of { $pages }
planner-page = Page { $page } of { $pages }
planner-walk-in = Walk the robot across the dashed line to see the chart.

## Paging

planner-page-of = Page { $number } of { $pages }
