### Rooms, rules and seating charts. A $cause is one or more whole sentences unless a comment says otherwise.
### `glyphcade seat`

planning-seat-flag-for-list = The option { $flag } says how to read a list, but this is a plan file.
planning-seat-large-scale =
    The picture would be larger than the limit of { $limit } megapixels. The largest scale for this chart is { $scale }.
planning-seat-unwritten = Glyphcade cannot write { $file }: { $cause }
planning-seat-note = note: { $note }

## Who sits where

planning-labelled-desk = desk { $label }
planning-labelled-desk-label = Desk { $label }
# Used inside sentences, as $desk, $from or $to.
planning-desk = row { $row }, desk { $desk }
planning-desk-label = Row { $row }, desk { $desk }

## Broken rules

planning-row = Row { $row }
planning-problem-no-desk = { $name } has no desk.
# In these problems, $rule is planning-citation, and $rules is a list of them.
planning-problem-conflict = { $name } sits in row { $row }. No row fits { $rules } at once.
planning-problem-wrong-row = { $name } sits in row { $row }, which breaks { $rules }.
planning-problem-order = { $name } sits after { $other }, which breaks { $rule }.
planning-problem-too-full =
    { $people ->
        [one]
            { $desks ->
                [one] Row { $row } has { $people } person but only { $desks } desk.
               *[other] Row { $row } has { $people } person but only { $desks } desks.
            }
       *[other]
            { $desks ->
                [one] Row { $row } has { $people } people but only { $desks } desk.
               *[other] Row { $row } has { $people } people but only { $desks } desks.
            }
    }
planning-problem-away = { $name } sits away from { $other }, which breaks { $rule }.
planning-problem-next-to = { $name } sits next to { $other }, which breaks { $rule }.
planning-problem-wrong-desk = { $name } sits at { $desk }, which breaks { $rule }.

## A plan with its chart, and how one follows from a file or from the one before

planning-answer-skip-line = To leave out line { $line }, use --skip-line { $line }.
planning-taken-out-of-rules =
    { $count ->
        [one] This person is not on the new list, so they were taken out of the rules: { $names }.
       *[other] These people are not on the new list, so they were taken out of the rules: { $names }.
    }
# These four go in a table, beside a name.
planning-change-moves = moves from { $from } to { $to }
planning-change-joins = joins at { $to }
planning-change-leaves = leaves { $from }
planning-change-no-desk = has no desk
planning-moves = { $name } moves from { $from } to { $to }.
planning-joins = { $name } joins at { $to }.
planning-leaves = { $name } leaves { $from }.

## A chart as text, JSON and CSV

planning-output-preference = Preference { $number }: { $summary }
planning-missed-out = It is not met for { $names }.
planning-output-away = This person is marked as away.
planning-output-empty = (empty)
planning-output-row = Row { $row }: { $names }
planning-output-free = Free to move: { $names }
planning-output-problem = Problem: { $problem }
planning-output-success = Success!
planning-output-filtered = The filter leaves this person out.

## Files

planning-in-file = { $file }: { $cause }
planning-in-studio-list = The studio’s staff list: { $cause }
planning-in-rules = The rules do not fit this plan. { $cause }
planning-export-has-no-rules =
    This exported chart holds no rules and no room. Add the rules with --rules FILE, or give --previous a plan file. You can save a plan file with --plan FILE.

## Desks on a grid with gaps, and which of them are next to which

planning-room-too-large = The room is larger than the limit of { $rows } rows by { $width } desks across.
planning-room-unknown-sign = Row { $row } of the room has the character { $sign }. Use "x" for a desk and "." for a gap.
planning-room-no-desks = The room needs at least one desk.
planning-room-too-many-desks = The room has more than the limit of { $limit } desks.
planning-layout-rows = Rows
planning-layout-pairs = Pairs
# Desks pushed together in groups of six.
planning-layout-pods = Groups
planning-layout-horseshoe = Horseshoe

## A list and its rules

planning-name-and-line = { $name } (line { $line })

## Names in rules

# For example: "rule 2 (fewer than 3 years: row 1)" or "rule 3 (sit apart)".
planning-citation = rule { $number } ({ $outline })

## What the user must be asked before anyone is seated

planning-ask-sheet = Which sheet holds the list? The file has { $sheets }.
planning-table = table { $number } ({ $title })
planning-ask-table = Which table holds the list? The file has { $tables }.
planning-ask-names = Which column holds the names? The headings do not make it clear.
planning-ask-names-among = Which column holds the names? These all look like names: { $columns }.
planning-ask-heading = Is { $text } on line { $line } a person or a heading?
planning-ask-repeat = { $name } is on { $lines } lines. Is that one person, or { $lines } different people?
planning-ask-years = Which column gives the years of service, { $first } or { $second }?
planning-ask-dates = Do the dates in the column { $column } put the day or the month first?
planning-answer-sheet = Answer with --sheet NAME.
planning-answer-table = Answer with --table NUMBER.
planning-answer-names = Answer with --name-column HEADING.
planning-answer-names-or-grid = Answer with --name-column HEADING. If every cell is a person at a desk, use --grid.
planning-answer-heading = Answer with --seat-line { $line } for a person, or --skip-line { $line } for a heading.
planning-answer-repeat = Answer with --repeated once for one person, or --repeated each for different people.
planning-answer-start = Answer with --start-column HEADING.
planning-answer-years = Answer with --years-column HEADING.
planning-answer-dates = Answer with --dates dmy for day first, or --dates mdy for month first.

## What the user should know about a plan

planning-filtered = The filter leaves out { $filtered } of the people on the list.
planning-matches-nobody = Nobody matches { $rule }. Check the spelling of its value.
planning-line-and-text = { $line } ({ $text })
planning-private-remarks =
    { $count ->
        [one] The extra text beside this name is kept private and is not printed: { $names }.
       *[other] The extra text beside these names is kept private and is not printed: { $names }.
    }
planning-repeated-names =
    { $count ->
        [one] This name is on more than one line: { $names }. Each line gets its own desk.
       *[other] These names are on more than one line: { $names }. Each line gets its own desk.
    }
planning-double-booking =
    The file gives row { $row }, desk { $desk } to more than one person: { $names }. Everyone except { $first } was moved.

## The plan file

planning-not-a-plan = This JSON file is not a plan file or a list of people.
planning-newer-plan = This plan file is from a newer version of Glyphcade. Update Glyphcade to open it.
planning-damaged-plan = The plan file is damaged at line { $line }, character { $character }.
planning-misfit-plan = The plan file is damaged. Its list, rules and desks do not fit together.

## An earlier chart, and who in a newer list is the same person

planning-matched-by-name =
    The earlier chart and the new list do not both have the column { $title }, so people were matched by name.
planning-matched-in-order =
    People with the same name ({ $names }) were matched in the order of the two lists. To tell them apart, choose a column of IDs.

## Why rules cannot be used

planning-at-line = Line { $line }: { $cause }
# Leave this as it is.
planning-cause = { $cause }
planning-rules-too-large = The rules file is larger than the limit of { $limit } MB.
# $cause is technical detail in English.
planning-rules-unreadable = This line cannot be read ({ $cause }).
planning-unknown-key = There is no setting { $key } here. You can use { $keys }.
planning-missing-key = This rule needs the setting { $key }.
planning-misplaced-key = Move the setting "{ $key }" to the top of the file, above the first heading such as [[rule]].
planning-not-a-number = This value must be a number, without quotation marks.
planning-not-whole = This value must be a whole number, without quotation marks.
planning-not-whole-numbers = This value must be a whole number or a list of whole numbers, without quotation marks.
planning-single-brackets = Each rule must begin with a heading in double square brackets, such as [[rule]].
planning-not-a-list = This value must be a list in square brackets.
planning-damaged-heading =
    This chart keeps its rules in its last heading. That heading is damaged at character { $character }.
planning-two-rooms = The setting "floor" already gives the rows and desks. Remove "rows" and "desks_per_row".
planning-row-count = The number of rows must be from 1 to the limit of { $limit }.
planning-too-many-row-rules = The number of row rules is over the limit of { $limit }.
planning-too-many-rules = The total number of rules is over the limit of { $limit }.
planning-desk-counts =
    { $rows ->
        [one] The setting "desks_per_row" must be a number from 1 to { $limit }, or a list of { $rows } such number, one for each row.
       *[other] The setting "desks_per_row" must be a number from 1 to { $limit }, or a list of { $rows } such numbers, one for each row.
    }
planning-not-a-language = { $language } is not a language code. For example, the code for Swedish is "sv".
planning-not-a-filter = The setting "only" needs a column, such as when = "Status". It cannot have a row.
planning-no-such-row = There is no row { $row }. Rows are numbered from 1 to { $rows }.
planning-no-such-desk = The room has no { $desk }.
planning-not-one-preference =
    Each [[prefer]] needs exactly one of mix, new_neighbours = true, wishes and near. Give each preference its own [[prefer]] line.
planning-too-many-preferences = A plan can have at most { $limit } preferences.
planning-bad-distance = Only [[apart]] can have a distance, and it must be from 2 to { $limit } places.
planning-repeated-desk = The desk at { $desk } is described twice.
planning-repeated-label = Two desks would have the label { $label }.
planning-label-length = A desk’s label must have from 1 to { $limit } characters.
planning-too-many-fixtures = A room can have at most { $limit } walls, areas and pieces of furniture.
planning-fixture-outside = This has no size, or lies outside the largest room.
planning-fixture-on-desk = A wall or a piece of furniture cannot stand in the same place as a desk ({ $desk }).
planning-unknown-choice = This value must be one of { $choices }.
planning-desk-zero = There is no desk 0. Desks are numbered from 1.
planning-needs-row = This rule needs a row, such as row = 1.
planning-needs-people =
    This rule needs either a column in "when" or names in "people". A rule with names cannot also test a column.
planning-needs-group = Each "{ $key }" rule needs either a column in "by", or two or more names in "people".
planning-needs-test = This rule needs one of these tests: less_than, at_most, at_least, more_than, is or is_not.
planning-not-finite = A limit in a rule must be an ordinary number, not inf or nan.
planning-empty-range = No number is within both limits of this rule. Write a separate rule for each limit.
planning-no-years = The list has no years of service. Choose their column with --years-column or --start-column.
planning-no-column = The list has no column { $column }. Rules can use { $columns }.
planning-not-listed = { $name } is not on the list.
planning-shared-name =
    { $name } is the name of more than one person. Choose a column of IDs, and use this person’s ID in the rule.
planning-empty-filter = The filter leaves out everyone on the list. Check the spelling of its value.

## Rules in a few words, for lists and for problems

planning-outline-needs = a desk that suits them
planning-outline-days = share a desk only on different days
# These labels say whom a rule is for.
planning-years-at-least = { $limit } or more years of service
planning-years-more-than =
    { $limit ->
        [one] more than { $limit } year of service
       *[other] more than { $limit } years of service
    }
planning-years-less-than =
    { $limit ->
        [one] fewer than { $limit } year of service
       *[other] fewer than { $limit } years of service
    }
planning-years-at-most =
    { $limit ->
        [one] at most { $limit } year of service
       *[other] at most { $limit } years of service
    }
planning-years-is = { $values } years of service
planning-years-is-not = not { $values } years of service
planning-letters-at-least = names of { $limit } or more letters
planning-letters-more-than =
    { $limit ->
        [one] names of more than { $limit } letter
       *[other] names of more than { $limit } letters
    }
planning-letters-less-than =
    { $limit ->
        [one] names of fewer than { $limit } letter
       *[other] names of fewer than { $limit } letters
    }
planning-letters-at-most =
    { $limit ->
        [one] names of at most { $limit } letter
       *[other] names of at most { $limit } letters
    }
planning-letters-is = names of { $values } letters
planning-letters-is-not = names that are not { $values } letters long
planning-column-at-least = { $column } is { $limit } or more
planning-column-more-than = { $column } is more than { $limit }
planning-column-less-than = { $column } is under { $limit }
planning-column-at-most = { $column } is at most { $limit }
planning-column-is = { $column } is { $values }
planning-column-is-not = { $column } is not { $values }
# $first may be several choices with commas between them.
planning-either = { $first } or { $last }
# The value of a cell that has nothing in it.
planning-empty-value = empty
# Leave this as it is. It shows a file name, a list or a saved note.
planning-text = { $text }
planning-row-range = rows { $first } to { $last }
planning-row-choice = row { $rows }
planning-rule-alphabetical = alphabetical order
planning-rule-row = { $people }: { $rows }
planning-outline-order = the order in each row
planning-outline-together = sit together
planning-outline-apart = sit apart
planning-outline-pinned = pinned to row { $row }, desk { $desk }

## The search for a chart

planning-too-few-desks =
    { $desks ->
        [one] It is impossible to seat { $people } people at { $desks } desk.
       *[other] It is impossible to seat { $people } people at { $desks } desks.
    }
planning-impossible = In this room, it is impossible to follow all of these rules: { $rules }.
planning-impossible-for = In this room, it is impossible to follow all of these rules for { $names }: { $rules }.
planning-conflict =
    { $desks ->
        [one]
            { $rows ->
                [one] With { $desks } desk in { $rows } row, these rules cannot all be followed: { $rules }.
               *[other] With { $desks } desk in { $rows } rows, these rules cannot all be followed: { $rules }.
            }
       *[other]
            { $rows ->
                [one] With { $desks } desks in { $rows } row, these rules cannot all be followed: { $rules }.
               *[other] With { $desks } desks in { $rows } rows, these rules cannot all be followed: { $rules }.
            }
    }
planning-conflict-for =
    { $desks ->
        [one]
            { $rows ->
                [one] With { $desks } desk in { $rows } row, these rules cannot all be followed for { $names }: { $rules }.
               *[other] With { $desks } desk in { $rows } rows, these rules cannot all be followed for { $names }: { $rules }.
            }
       *[other]
            { $rows ->
                [one] With { $desks } desks in { $rows } row, these rules cannot all be followed for { $names }: { $rules }.
               *[other] With { $desks } desks in { $rows } rows, these rules cannot all be followed for { $names }: { $rules }.
            }
    }
planning-not-found = No chart that follows every rule was found, though one may exist. This chart came closest.

## Changing who is in a plan, and what its table says about them

planning-plan-too-many = A plan can have up to { $limit } people. Split the list, or use the command “glyphcade seat”.
planning-no-space = There is no space for the desks there. Move them clear of other desks and walls first.
planning-no-number = End the first label with a number, such as A01, so that the others can count up from it.
planning-no-labels = That column labels no desk. It is empty, or these desks have other labels already.
planning-type-a-name = Type a name first.
planning-heading-taken = There is already a column called { $heading }.
planning-column-in-use = The column { $heading } is in use for names, a filter or a rule. Change that first.

## `glyphcade seat`

planning-seat-no-days = --day needs rules that say which column has people’s days, such as days = "Office days".

## Holds any chart against the rules

planning-problem-unsuited = { $name } has a desk that lacks something they need, which breaks { $rule }.
planning-problem-clash = { $name } and { $other } need their desk on the same day, which breaks { $rule }.
planning-problem-too-close = { $name } sits too close to { $other }, which breaks { $rule }.

## The days of the week on which someone needs a desk

planning-monday = Monday
planning-tuesday = Tuesday
planning-wednesday = Wednesday
planning-thursday = Thursday
planning-friday = Friday
planning-saturday = Saturday
planning-sunday = Sunday

## Reads the planner's files, and makes a document of those that `seat` is given

planning-history-unused =
    An earlier chart is used only to find new neighbours. Add a preference with new_neighbours = true to the rules.
planning-history-other-room =
    This chart has someone at { $desk }, and this room has no such desk. Give its plan file instead, which holds its own room.
planning-history-other-people = Nobody in this chart is on the list.

## What a room has beside the places of its desks

planning-fixture-area = Area
planning-fixture-wall = Wall
planning-fixture-window = Window
planning-fixture-door = Door
planning-fixture-board = Board
planning-fixture-teacher = Teacher

## Rooms to start from

planning-layout-classroom = Classroom
planning-layout-computers = Computer room
planning-layout-exam = Exam hall
planning-layout-office = Office

## How far a chart meets each preference

planning-outcome-mix =
    { $of ->
        [one] The mix is even at { $met } of { $of } table.
       *[other] The mix is even at { $met } of { $of } tables.
    }
planning-outcome-mix-pairs =
    { $of ->
        [one] The mix is even at { $met } of { $of } pair of desks or tables.
       *[other] The mix is even at { $met } of { $of } pairs of desks or tables.
    }
planning-outcome-no-history = There is no earlier seating to compare with yet.
planning-outcome-new =
    { $of ->
        [one] { $met } of { $of } person has only new neighbours.
       *[other] { $met } of { $of } people have only new neighbours.
    }
planning-outcome-wishes =
    { $of ->
        [one] { $met } of { $of } person sits with a friend whom they named.
       *[other] { $met } of { $of } people sit with a friend whom they named.
    }
planning-outcome-near =
    { $of ->
        [one] { $met } of { $of } person sits near the others.
       *[other] { $met } of { $of } people sit near the others.
    }

## Reads what people ask for from their cells

planning-unclear-wishes =
    A friend named by { $names } is not on the list, or could be several people. That wish is not counted, so check the name.
planning-near-matches-nobody = Nobody has one of the values in preference { $number }. Check its spelling.

## How a search ended, and why its chart breaks rules if it does

planning-too-few-desks-on =
    { $desks ->
        [one] It is impossible to seat the { $people } people who come in on { $day } at { $desks } desk.
       *[other] It is impossible to seat the { $people } people who come in on { $day } at { $desks } desks.
    }
planning-too-few-to-share = No way was found for everyone to keep one desk all week, even by sharing. Add some desks.
planning-seat-other-plan = it holds another plan. Choose another name, or give that plan to --previous to continue it
