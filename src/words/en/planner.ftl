### Languages and encodings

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

## The questions that make a rule or a setting, one after another

planner-ask-needs = Which column says what each person’s desk must have?
planner-ask-days = Which column has the days on which each person comes in?
planner-ask-distance = How far apart should they sit?
planner-ask-mix = Which column should be mixed at each table?
planner-ask-wishes = Which columns have the friends that each person named?
planner-ask-near-by = Which column has the teams?
planner-ask-near-values = Which teams should sit near each other?
planner-ask-day = Which day should be shown?
planner-ask-features = What do these desks have?
planner-ask-labels = Where do the labels come from?
planner-ask-print-colour = Which column should decide the colours on paper?
planner-ask-print-columns = Which columns should be in the list of names and the CSV file?
planner-ask-marks = Which columns should your private copy show under each name?
planner-ask-rows = Which rows may they sit in? Row 1 is at the front.
planner-ask-desk = Which desk must they sit at?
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
planner-ask-pinned = Who must always sit at the same desk?

planner-find = Find a person

## The lobby, and the studio's floor and walls

planner-to-lobby = Walk to the lobby
planner-door = Door
planner-reception = Reception
planner-to-studio = Walk into the studio
# The front of the room.
planner-front = Front


## The answers that each question offers, and what they do

planner-no-colours = No colours
planner-any-order = Any order
planner-standard-alphabet = Standard order
planner-encoding-choice = { $name } ({ $label })
planner-choose-people = People that I choose…
planner-by-column = Decide by { $column }…
planner-same-people = The same people as now
planner-same-column = All with the same { $column }
planner-empty-cell = (empty)
planner-row = Row { $row }

## The Seating step

planner-arrange = Arrange
planner-day-spoken = Choose the day to show: { $day }
planner-why = Why?
planner-exports-viewpoint = Exports will show the room { $view }.
planner-shuffle = Shuffle
planner-fix = Fix
planner-unpin = Unpin
planner-pin = Pin
planner-colour = Colour
planner-colour-spoken = Colour people by a column
planner-export-spoken = Export a PDF, a picture and a CSV file

## History

planner-restored = The seating of { $date } is back. The one that it replaced is in History.
planner-seating-of = This is the seating of { $date }.
planner-seating-now = This is the seating now.
planner-restore = Use this seating again
planner-keep = Keep it in the history
planner-now = Now
planner-history-help = When you change the seating on a later day, the one that it replaces is kept here.

## Files that are opened, dropped or pasted while a plan is open

planner-separate-plan-made = This is a new plan. { $name } has not changed, and is in My plans.

## How a plan begins

planner-example-name = Studio example
planner-made-plans =
    { $count ->
        [one] { $count } new plan was made.
       *[other] { $count } new plans were made.
    }
planner-sheets-skipped = No list of names was found on { $sheets }.

## The People step

planner-notes = Notes
planner-no-desk = No desk
planner-away = Away
planner-filtered-out = Filtered out
planner-empty-cell-spoken = { $heading } of { $name }: empty
planner-cell-spoken = { $heading } of { $name }: { $value }
planner-choose-person = Choose { $name }. { $place }
planner-sort-by = Sort by { $heading }
planner-desk-heading = Desk
planner-nobody-found = Nobody matches what you typed. Press Add to add a person with this name.
planner-editing = { $heading } of { $name }
planner-type-name = Type a name to find or add
planner-earlier-columns = Show the earlier columns
planner-later-columns = Show the later columns
planner-add-column = Add a column
planner-remove-everyone = Remove everyone
planner-show-person = Show their desk
planner-mark-back = Mark as back
planner-mark-away = Mark as away
planner-remove-person = Remove this person
planner-paste-by-keys = Copy the names from a spreadsheet or a document, and press Ctrl+V here.
planner-paste-by-touch = Copy the names from a spreadsheet or a document, and paste them into the box above.
planner-way-paste = Paste a list
planner-way-open = Open a file
planner-way-open-help = It can be an Excel workbook, a CSV file or a text file with one name on each line.
planner-way-type = Type the names
planner-way-type-help = Type each name in the box above, and press Add.
planner-who-is-in = Who needs a desk?

## The Print step

planner-plan-is-private = This file includes every column and rule, so keep it private.
planner-colours-show = The colours show { $column }.
planner-csv-columns = The list of names and the CSV file also include { $columns }.
planner-private-copy-saved = This is your private copy, so do not share it.
planner-a4 = A4
planner-a3 = A3
planner-letter = Letter
planner-tabloid = Tabloid
planner-pages-room = The room
planner-pages-names = List of names
planner-print-moves = Who moves
planner-pages-cards = Desk cards
planner-none = none
planner-marks = Marks: { $columns }
planner-print-title-is = Title: { $title }
planner-print-date = Print today’s date
planner-print-colours = Colours: { $columns }
planner-print-columns = Extra columns: { $columns }
planner-private-copy = Private copy, with my own marks
planner-nothing-to-print = These pages would be empty. Tick another kind of page.
planner-preview-spoken = A preview of page { $number }, with the title { $title }.
planner-save-private = Save the private PDF
planner-save-pdf = Save the PDF
planner-print-help = Open the saved PDF to print it. A picture of the room comes with it.

## Questions that are answered with one line of text

planner-name-label = What is the first desk’s label?
planner-name-label-help =
    The other desks count up from it. A capital letter before the number changes with each table or row, so 4.A01 goes on to 4.A02 and then 4.B01. Leave it empty to remove the labels.
planner-label-desks = Label
planner-name-area = What is this area called?
planner-name-area-help =
    The name is shown on the chart. Someone can also need it, just as they can need a standing desk.
planner-name-plan = Name this plan
planner-name-plan-help = The name is shown in My plans, and is the title on paper unless you choose another.
planner-rename = Rename
planner-name-room = Save this room
planner-name-room-help = Give the room a name, such as Room 12. You can then use its desks in any other plan.
planner-save = Save
planner-name-column = Add a column
planner-name-column-help = Type its heading, such as Team. A column stays private unless you choose to print it.
planner-add = Add
planner-name-title = Change the title
planner-name-title-help = The title is printed at the top of each page. Leave it empty to use the name of the plan.

## The Room step

planner-room-saved = { $name } is saved. To use it in another plan, press Saved rooms there.
planner-no-desk-here = Row { $row }, place { $place }: no desk
planner-scroll-left = Scroll left
planner-scroll-right = Scroll right
planner-scroll-up = Scroll up
planner-scroll-down = Scroll down
planner-update-room = Use its new desks
planner-too-few-desks =
    { $desks ->
        [one] There is only { $desks } desk for { $people }. Add more desks.
       *[other] There are only { $desks } desks for { $people }. Add more desks.
    }
planner-room-is = This is { $name }.
planner-room-differs = These desks differ from { $name }. Save the room to update it.
planner-place-help = Press a dot to add a desk, or a desk to remove it. Drag across dots to add a table.
planner-move-help = Drag a desk, or press it and then its new place.
planner-desk-count =
    { $desks ->
        [one] There is { $desks } desk for { $people }.
       *[other] There are { $desks } desks for { $people }.
    }
planner-start-from = Start from
planner-saved-rooms = Saved rooms
planner-save-room = Save this room
planner-tool-place = Add or remove
planner-tool-move = Move
planner-delete-room-warning = Press Delete again to delete it. Plans that use it keep their desks.
planner-desks =
    { $desks ->
        [one] { $desks } desk
       *[other] { $desks } desks
    }
planner-use-room = Use this room
planner-use-room-spoken = Use { $name }
planner-delete = Delete
planner-delete-spoken = Delete { $name }
planner-no-rooms =
    You have not saved a room yet. Arrange the desks, and press Save this room. Any of your plans can then use it.

## The Rules step

planner-kind-needs = Desk needs
planner-kind-days = Share desks
planner-kind-mix = Mix the tables
planner-kind-neighbours = New neighbours
planner-kind-wishes = Sit with a friend
planner-kind-near = Teams near each other
planner-move-up = Move up
planner-move-up-spoken = Move up preference { $number }
planner-edit-preference = Edit preference { $number }
planner-remove-preference = Remove preference { $number }
planner-distance = Distance
planner-distance-spoken = Distance for rule { $number }
planner-add-preference = Add a preference
planner-rules-have-namesakes =
    A rules file cannot tell namesakes apart without an ID column, so you will need to edit it: { $names }.
planner-rules-are-private = This file names the people in your rules, so keep it private.
planner-kind-together = Together
planner-kind-apart = Apart
planner-kind-rows = In certain rows
planner-kind-fixed = Pin to a desk
planner-kind-order = In order
planner-rule-broken = Rule { $number } is not followed yet.
planner-rule-followed = Rule { $number } is followed.
planner-rule-waits =
    { $count ->
        [one] Rule { $number } is waiting for { $names }, who has no desk for now.
       *[other] Rule { $number } is waiting for { $names }, who have no desk for now.
    }
planner-edit = Edit
planner-edit-rule = Edit rule { $number }
planner-remove = Remove
planner-remove-rule = Remove rule { $number }
planner-alphabet = Alphabet: { $language }
planner-alphabet-standard = Alphabet: standard
planner-add-rule = Add a rule
planner-no-rules-title = There are no rules
planner-no-rules =
    Anyone may sit anywhere. A rule must always be kept. A preference is met as far as the rules allow. You can also skip this step.
planner-searching = Searching…
planner-problem-count =
    { $problems ->
        [one] The seating has { $problems } problem. Fix moves as few people as it can.
       *[other] The seating has { $problems } problems. Fix moves as few people as it can.
    }
planner-fix-seating = Fix the seating
planner-save-rules = Save rules to a file
planner-studio-rules = Add the example’s rules
planner-remove-all = Remove all rules

## An open plan in a save

planner-summary = { $name } · { $people }
planner-copy-name = { $name } copy

## Connects an open plan to the arcade

planner-my-plans = My plans

## The planner's sheets, and going from one to another

planner-people = People
planner-room = Room
planner-rules = Rules
planner-seating = Seating
planner-print = Print
planner-present = Present
planner-history = History
planner-columns = Columns
planner-check-list = Check the list

## Why the planner refuses an action

planner-cause = { $cause }
planner-nothing-chosen = Choose at least one item first.
planner-too-few-people = Choose at least two people.
planner-not-a-number = Choose or type a number, such as 3 or 0.5.
planner-no-people-yet = This plan has no people yet. Add them in step 1.
planner-no-name = Type a name first.
planner-no-desk-picked = Choose a desk first. Then choose its new place.
planner-room-name-taken = Another room is already called { $name }. Choose a different name.
planner-still-searching = The search has not finished. Wait, or press Stop under Seating.
planner-list-not-checked = Finish checking this list first, or press Cancel.
planner-nothing-to-undo = There is nothing to undo.
planner-nothing-to-redo = There is nothing to redo.
planner-nothing-to-reset = There is nothing to reset. This is already the starting seating for these rules.
planner-nothing-to-fix = There is nothing to fix.
planner-nothing-better = No better seating was found. Try changing a rule or the room.
planner-same-chart = Shuffling gave the same seating again.
planner-nobody-picked = Choose a person first. Then choose their new desk.
planner-nobody-to-pin = Choose a person at a desk first. Then press Pin to keep them there.
planner-not-seated = This person is away or filtered out, so they have no desk.
planner-row-is-full = That row has no empty desk.
planner-rows-have-no-gaps = In the studio, each row fills from the left.
planner-already-kept = This seating is already in the history.
planner-last-page-kind = At least one kind of page must be printed.
planner-needs-column = This needs a column beside the names. Add one under People, or open a list that has one.
planner-same-preference = The plan has that preference already.
planner-no-desk-selected = Select some desks first. Press them, or drag across them.
planner-nothing-to-erase = There is no wall, furniture or area there.
planner-edge-of-room = The edge of the room is for walls and furniture. A desk cannot go there.
planner-no-columns = This list has only names. To add a column, go to step 1.
planner-damaged-plan = This plan is damaged, so it cannot be read.

## The Seating Planner's screens and printed pages, and Studio Seating, the small game that shows how it works

planner-keys-click = Click, drag
planner-move-people = Move or swap people
planner-keys-paste = Ctrl+V
planner-keys-paste-does = Paste a list of names
planner-reset = Reset
planner-export = Export
planner-keys-edit = Undo, reset the seating, export
planner-previous-page = Previous page
planner-next-page = Next page
planner-keys-pages = Show another part of a large room
planner-zoom-in = Zoom in
planner-zoom-out = Zoom out
planner-keys-zoom = Zoom in, zoom out, find a person
planner-touch-drag = Tap, drag
planner-touch-swipe = Swipe
planner-touch-scroll = Scroll a list
planner-tip-saved = Plans save themselves on this device. Undo takes back any change to a plan.
planner-tip-newer =
    When your list changes, open the newer list inside the plan. You can check each change before it happens.
planner-tip-classes =
    A workbook with one class on each sheet, or a list with a Class column, can make all of your plans at once.
planner-tip-fix =
    Fix moves as few people as it can to follow the rules. Shuffle seats everyone again. Pin keeps a person at one desk.
planner-tip-present = Present shows only the room and the names, so it is safe for a projector.
planner-title = Seating Planner
planner-tagline = Plan who sits where in a class or an office.
planner-goal =
    Make a seating plan in five steps. Add the people, arrange the room, add any rules, check the seating, and print it.

## My plans on screen

planner-open-plan = Open { $name }: { $facts }
planner-options-of = Rename, copy, save or delete { $name }
planner-step-people = Paste, open or type a list of names.
planner-step-room = Arrange the desks as they are in your room.
planner-step-rules = Say who sits apart, together or at the front.
planner-step-seating = Shuffle, or drag people to swap them.
planner-step-print = Save a PDF, or show it on a projector.
planner-start-by-drop =
    You have no plans yet. Press New plan, paste a list of names, or drop a spreadsheet on this window.
planner-start-by-paste = You have no plans yet. Press New plan, or paste a list of names.
planner-start-by-touch = You have no plans yet. Press New plan to make one.
planner-forget-files = Do not use these files
planner-check-to-see = Press “Check the list” to see why.
planner-has-classes = It has several classes. To make a plan for each, press “Check the list”.
planner-make-plan = Make a plan from it
planner-given = { $file } has { $people }.
planner-given-names = It begins with { $names }.
planner-duplicate = Duplicate
planner-save-plan-file = Save as a file
planner-options-title = What do you want to do?
planner-delete-plan = Delete this plan
planner-new-plan = New plan
planner-deleted = { $name } was deleted.
planner-see-in-studio = See it in the studio
planner-see-example = See an example
planner-begin-with = Begin a new plan with { $step }
planner-help = Help
planner-or-begin = Or begin a new plan with

## The room on paper

planner-map-of-parts = The room is printed in { $count } parts. This page shows where each part goes.
planner-part-of = Part { $number } of { $count } · { $view }

## The pages after the room

planner-print-index = Who sits where

## The printed chart

planner-too-many-to-print =
    The list has { $count } people, which is more than the limit of { $limit } for a picture or a PDF.
planner-too-large-to-print = A picture of this room would be larger than the limit of { $limit } megapixels.
planner-no-font = No font on this computer has all the letters of { $names }. The missing letters appear as boxes.
planner-print-title = Seating chart
planner-incomplete =
    { $count ->
        [one] This chart is not complete: { $count } person has no desk.
       *[other] This chart is not complete: { $count } people have no desk.
    }
planner-unfinished = This chart does not follow every rule yet.

## What every printed page has

planner-subject-on = { $day } · { $subject }
planner-private-label = PRIVATE COPY. Do not display or share.

## Rules as whole sentences, for their owner

planner-rule-same-far-apart = People with the same { $column } sit at least { $distance } places apart.
planner-rule-far-apart = { $names } sit at least { $distance } places apart.
planner-rule-needs = Everyone gets a desk with the features in their { $column } column.
planner-rule-days = People may share a desk if their { $column } do not overlap.
planner-prefer-mix = Each table has an even mix of { $column }.
planner-prefer-new = People get different neighbours from the last seatings in History.
planner-prefer-wishes = People sit with a friend whom they named in { $column }.
planner-prefer-same-near = People with the same { $column } sit near each other.
planner-prefer-near = People in { $values } sit near each other.
planner-all-days = All days
planner-rule-order-by = Each row is in order of { $column }.
planner-rule-alphabetical = Each row is in alphabetical order.
planner-rule-rows-counted = People with { $test } sit in { $rows }.
planner-rule-rows-column = People whose { $test } sit in { $rows }.
planner-rule-rows-named =
    { $count ->
        [one] { $names } sits in { $rows }.
       *[other] { $names } sit in { $rows }.
    }
planner-rule-same-together = People with the same { $column } sit together.
planner-rule-together = { $names } sit together.
planner-rule-same-apart = People with the same { $column } sit apart.
planner-rule-apart = { $names } sit apart.
planner-rule-pinned = { $names } is pinned to { $desk }.
planner-rules-waiting = The rules in { $file } will be used for the next list that you open.
planner-from-back = from the back
planner-from-front = from the front
planner-seen-from = Seen { $view }
planner-room-changed = The saved room { $name } has been changed in another plan.
planner-left-out-count =
    { $count ->
        [one] { $count } line is left out.
       *[other] { $count } lines are left out.
    }
planner-people-count =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }

## What the planner knows beside the open plan

planner-numbered-plan = Plan { $number }

## The studio

planner-keys-arrows = Arrows
planner-keys-walk = Move the robot (or click the floor)
planner-touch-floor = Tap the floor
planner-touch-walk = Move the robot there
planner-studio-tip-point = Point at a person to see which rule decides their row.
planner-studio-tip-no-entry = When you pick a person up, a no-entry sign marks each desk that would break a rule.
planner-studio-tip-planner = To seat your own class or office, open the Seating Planner from All games.
planner-studio-title = Studio Seating
planner-studio-tagline = See how four rules seat nine people.
planner-studio-goal =
    Nine people work in this studio, and four rules decide where they sit. Walk the robot through the door to see them take their desks. Then move someone, and see which rule breaks.

## The studio on screen, with its two panels beside the door

planner-studio-hint = Drag a person to another desk, and see which rule breaks.
planner-walk-in = Click this room, or hold the up arrow, to walk the robot in and turn on the seating chart.
planner-walk-in-by-touch = Tap this room to walk the robot in and turn on the seating chart.

## What a newer list would change, with a box to tick for each change

planner-change-joins = { $name } joins.
planner-change-leaves = { $name } leaves.
planner-change-leaves-rules =
    { $count ->
        [one] { $name } leaves, and is taken out of { $count } rule.
       *[other] { $name } leaves, and is taken out of { $count } rules.
    }
planner-change-maybe-renamed = { $name } is probably now { $newer }.
planner-change-renamed = { $name } is now { $newer }.
planner-change-column = The column { $heading } is added.
planner-change-filled = { $name }: { $heading } is set to { $to }.
planner-change-cleared = { $name }: { $heading } is cleared. It was { $from }.
planner-change-cell = { $name }: { $heading } changes from { $from } to { $to }.
planner-other-class =
    Nobody on this list is in this plan, so it looks like another class. It can have a plan of its own.
planner-mostly-other-class =
    { $matched ->
        [one] Only { $matched } of the { $count } people on this list is in this plan, so it looks like another class. It can have a plan of its own.
       *[other] Only { $matched } of the { $count } people on this list are in this plan, so it looks like another class. It can have a plan of its own.
    }
planner-no-changes = This list changes nothing in your plan.
planner-changes-help = Untick any change that you do not want. Everyone who stays keeps their desk.
planner-complete-list =
    { $missing ->
        [one] This list is complete, so { $missing } person who is not on it leaves.
       *[other] This list is complete, so { $missing } people who are not on it leave.
    }
planner-separate-plan = Make a new plan from it
planner-update-plan = Update this plan
planner-changes-heading = What this list changes

## The Columns sheet

planner-names = Names
planner-months = Months
planner-start-date = Start date
planner-id = ID
planner-filter = Filter
planner-printed = Printed
planner-column-spoken = The column { $title }
planner-column-used-spoken = The column { $title }, used as: { $used }
planner-delete-column = Delete this column
planner-column-empty = This column is empty.
planner-examples = For example: { $examples }
planner-use-names = It has people’s names, or part of them.
planner-use-id = It has an ID, which finds each person in a newer list.
planner-use-filter = Only people with certain values need a desk.
planner-use-export = Print it in the list of names and the CSV file.
planner-use-service = If a rule uses length of service, say what this column has:
planner-day-first = Day first
planner-month-first = Month first
planner-headings = The first line has headings
planner-hidden-columns = Read hidden columns
planner-encoding = Encoding: { $name }
planner-columns-heading = What is in each column?

## The questions that stand in front of a sheet

planner-will-lose-fittings = The room’s present walls, furniture, labels and features will not all be kept.
planner-needs-means =
    Put commas between several needs, as in “standing, two screens”. Under Room, select desks and press Features to say what they have.
planner-days-means =
    Write days like “Mon-Wed” or “Thu, Fri”. An empty cell means every day. People share when desks are short, or when that helps to keep a rule.
planner-distance-means = Places are counted along a row or from front to back, and an aisle counts as one.
planner-mix-means =
    Each table gets its share of each value, such as two girls and two boys. In long rows, values alternate.
planner-wishes-means =
    As many people as possible get one neighbour whom they named. A first name is enough if nobody else has it.
planner-near-means = Choose none to keep the people of each team near each other instead.
planner-features-means = Anything else that someone needs is listed here too, once you have added the Desk needs rule.
planner-labels-means =
    With a column, each person goes to the desk that has their label. If no desk has it, their present desk gets it.
planner-will-lose-people = { $names } will be removed from this plan.
planner-will-lose-rules =
    { $count ->
        [one] This rule will be removed or changed:
       *[other] These { $count } rules will be removed or changed:
    }
planner-can-undo = You can undo this afterwards.
planner-go-ahead = Yes, remove
planner-are-you-sure = Do you want to remove this?
planner-apart-means =
    People who sit apart are never at the same table, or at desks that touch. You can add a wider distance afterwards.
planner-together-means =
    People who sit together have desks that join up. A large group fills whole tables, which are next to each other.
planner-filter-means = Everyone else stays in the plan without a desk, and their rules wait for them.
planner-print-is-private = Only your private copy will show this.
planner-print-is-public = Anyone who sees the printed pages will see this.
planner-colour-is-private = These colours are only for you. They are not shown by Present, and they are not printed.
planner-type-number = Type a number, or choose one below
planner-type-to-search = Type to search this list
planner-choose = Choose { $label }
planner-no-match = Nothing in this list matches what you typed.
planner-done = Done
planner-every-sheet = Make a plan for every sheet
planner-chosen-count = { $count } chosen

## The room with its people, and the controls that move the view

planner-desk-with = { $place } ({ $features })
planner-is-away = (away)
planner-desk-empty = { $place }: empty
planner-desk = { $place }: { $name }
planner-desk-picked = { $plain }, picked up
planner-desk-would-break = { $plain }, would break a rule
planner-desk-free = { $plain }, may sit in any row
planner-desk-pinned = { $plain }, pinned
planner-desk-breaks = { $plain }, breaks a rule
planner-floor = Zoom in on the room
planner-turn = See it { $view }

## The screens of an open plan

planner-rename-this = Rename the plan { $name }
planner-open-file = Open a file
planner-open-spoken = Open a list, a plan file or a rules file
planner-save-plan = Save a copy
planner-save-plan-spoken = Save a copy of this plan as a private file
planner-step = { $number }. { $name }
planner-where = { $name }: { $sheet }
planner-redo = Redo

## What is said under the chart

planner-results = Results
planner-all-preferences-met = Every rule and preference is met.
planner-rules-kept = No rule is broken.
planner-relax = Relax a rule
planner-at-desk = They sit at { $desk }.
planner-has-no-rules = No rule is about { $name }.
planner-help-arrange = Arrange seats everyone again, and meets the preferences as well as it can. Pinned people stay.
planner-rule-number = rule { $number }
planner-stop = Stop
planner-stop-help = Press Stop to use the best seating that has been found so far.
planner-filling = Filling the rows…
planner-success = Success!
planner-everyone-seated = Everyone has a desk.
planner-no-rules-yet = There are no rules to follow.
planner-all-rules-followed = The seating follows every rule.
planner-rules-wait =
    { $count ->
        [one] No rule is broken. { $count } rule is waiting for people who have no desk for now.
       *[other] No rule is broken. { $count } rules are waiting for people who have no desk for now.
    }
planner-one-problem = There is 1 problem.
planner-problem-number = Problem { $number } of { $count }
planner-next = Next
planner-next-problem = Next problem
planner-fact = { $label }: { $value }.
planner-put-down = Choose a desk for { $name }.
planner-any-desk = No rule says where { $name } sits.
planner-has-rules =
    { $count ->
        [one] { $name } has { $count } rule.
       *[other] { $name } has { $count } rules.
    }
planner-help-fix = Fix moves as few people as it can to follow the rules.
planner-help-shuffle = Shuffle seats everyone again, and still follows the rules.
planner-help-pin = Pin adds a rule that keeps a person at their desk. Choose the person first.
planner-help-reset = Reset discards your moves, and goes back to the first seating for these rules.
planner-help-colour = Colour shows a column, such as Team, on the desks.
planner-help-export = Export saves a PDF, a picture and a CSV file, as they are set up in step 5.
planner-help-present = Present fills the screen with the room and the names, and hides everything private.
planner-help-history = History shows the seating of earlier days, and can bring one back.
planner-see-room = Go to step 2 to use its new desks.
planner-show-rules = Show the rules
planner-show-notes = Show the notes
planner-moves = Moves
planner-show-moves = Show who has moved, joined or left
planner-key = Key
planner-show-key = Show what each colour means
planner-and-more =
    { $count ->
        [one] There is { $count } more.
       *[other] There are { $count } more.
    }
planner-numbered = { $number }. { $rule }
planner-no-moves = Nobody has moved, joined or left since the last seating in History.
planner-zoom-by-mouse = To zoom in and see the names, click the room or turn the mouse wheel.
planner-zoom-by-touch = To zoom in and see the names, tap the room.
planner-hint =
    To swap two people, drag one onto the other, or press one and then the other. Point at a person to see their rules.

## Small parts that several of the planner's screens have

planner-cancel = Cancel
planner-next-step = Next: { $step }
planner-page-of = Page { $number } of { $pages }

## Present

planner-stop-presenting = Close
planner-stop-presenting-spoken = Stop presenting
planner-pick = Pick someone

## Checking a list

planner-will-be-seated =
    { $count ->
        [one] { $count } person will be seated.
       *[other] { $count } people will be seated.
    }
planner-rules-do-not-fit = The rules do not fit this list.
planner-is-person = A person
planner-is-heading = A heading
planner-one-person = One person
planner-different-people = Different people
planner-is-grid = Every cell is a person at a desk
planner-remove-rules = Remove the rules
planner-save-changes = Save the changes
planner-see-changes = See the changes
planner-use-list = Use this list
planner-every-class = Make { $count } plans, one for each { $heading }
planner-choose-names-column = Press Columns at the top, and choose the column that has the names.
planner-nameless = (line { $number } has no name)
planner-mark-filtered = no desk
planner-line-filtered = { $name }, who needs no desk
planner-mark-note = note
planner-line-with-note = { $name }, who has a private note
planner-line = Line { $number }: { $text }
planner-include = Include
planner-include-line = Include line { $number }
planner-notes-are-private = Extra text beside a name is kept as a private note. It is not printed.
planner-choose-a-name = Choose a name to leave that person out.
planner-print-note = Print the note with the name
planner-private-note = { $name } has this private note: { $note }
planner-leave-out = Leave out
planner-preview-heading = Is this list right?
planner-sheet = Sheet: { $title }
planner-table = Table: { $title }

## The answers that each question offers

planner-distance-choice = At least { $distance } places apart
planner-not-neighbours = Just not neighbours
planner-labels-from = The { $column } column
planner-labels-count-up = Count up from a first label

## In the Room step

planner-feature-standing = standing
planner-feature-two-screens = two screens
planner-feature-step-free = step-free

## Why someone sits where they do, for the plan's owner

planner-missing-features = No desk has { $features }. Under Room, select desks and press Features.
planner-why-unclear =
    A name that they gave is not on the list, or could be several people. You can correct it under People.
planner-why-missed =
    Arrange leaves a preference unmet where meeting it would break a rule, or would cost an earlier preference or someone else’s wish.
planner-why-needs = They need a desk with these features: { $needs }.
planner-why-shares = They share this desk with { $names }.
planner-why-mixed = The mix of { $column } around them is even.
planner-why-unmixed = The mix of { $column } around them is not even.
planner-why-near = They sit near the others of their { $column } preference.
planner-why-far = They sit away from the others of their { $column } preference.
planner-why-new = All of their neighbours are new.
planner-why-old = They have sat with { $names } before.
planner-why-friends = They sit with { $names }, whom they named.
planner-why-no-friends = They named { $names }, and sit with none of them.
planner-why-named = They were named as a friend by { $names }, who can sit with them here.

## The pages that explain a seating

planner-results-unclear =
    These people gave a name that is not on the list or could be several people, so it is not counted: { $names }. You can correct it under People.
planner-results-help =
    Rules come first, and then each preference in this order. Move a preference up under Rules to give it more say.
planner-results-title = How the preferences are met
planner-why-nothing = No rule or preference is about them, so any free desk would do.
planner-why-place = { $name } sits at { $desk }.
planner-why-title = Why this desk?
planner-relax-closer = They could sit closer, as long as they are not neighbours.
planner-relax-closer-button = Drop the distance
planner-relax-prefer = It could become a preference: { $preference }
planner-relax-prefer-button = Make it a preference
planner-relax-remove = It could be removed. Undo brings it back.
planner-relax-remove-button = Remove this rule
planner-relax-spoken = Rule { $number }: { $label }
planner-conflict-title = Relax one of these rules
planner-find-best = Find the best seating
planner-back-to-seating = Back to the seating

## The Room step's layouts and tools, and the saved rooms

planner-or-share = People who come in on different days can also share desks, under Rules.
planner-select-help = Press desks to select them, or drag across several.
planner-selected-help =
    { $count ->
        [one] { $count } desk is selected. To move it, drag it or press a dot.
       *[other] { $count } desks are selected. To move them, drag them or press a dot.
    }
planner-erase-help = Press a wall, a piece of furniture or an area to erase it.
planner-put-help = Press the place where it goes.
planner-draw-end-help = Now press its other end.
planner-draw-help = Drag from one end to the other, or press each end in turn.
planner-select-all = Select all
planner-select-none = Select none
planner-copy-desks = Copy
planner-turn-desks = Turn
planner-features = Features
planner-erase = Erase
planner-desk-count-days =
    { $desks ->
        [one] There is { $desks } desk, and the busiest day has { $people }.
       *[other] There are { $desks } desks, and the busiest day has { $people }.
    }
planner-pointed-desk = { $desk }.
planner-tool-select = Select
planner-tool-draw = Walls and furniture

## The floor as a grid of places, in which desks and walls are arranged

planner-fixture-here = { $title }, at row { $row }, place { $place }
planner-moves-from-here = List the moves from this seating
planner-clear-desk = Clear this desk
planner-print-moves-from = Who moves, compared with { $date }
planner-row-facing-away = Row { $row } (backs to the front)
planner-needs-a-desk = Someone has no desk now. Under Room, press a dot to add one. Nobody else will move.
planner-press-again = Press again to delete
