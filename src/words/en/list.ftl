### What each column is used for

list-years-guessed = The years of service were read from the column { $title }.

## Why a list cannot be read

list-nobody = No people were found. Each person needs a line with a name on it.
list-too-long = The list is longer than the limit of { $thousands },000 people.
list-too-many-cells = The list has more than the limit of { $millions } million cells.
# Here and in the next message, $cause is technical detail in English.
list-not-csv = This file cannot be read as a table ({ $cause }).
list-not-a-workbook = This file cannot be read as a spreadsheet ({ $cause }).
list-large-workbook =
    The spreadsheet has more than the limit of about 1 million cells. Save the sheet with your list as a CSV file, and open that file.
list-large-unpacked = When it is unpacked, the spreadsheet is larger than the limit of { $limit } MB.
list-no-sheet = There is no sheet { $sheet }. The file has { $sheets }.
list-no-sheets = There is no sheet { $sheet }. The file has no sheets.
list-no-table = The number after --table must be from 1 to { $tables }.
list-no-column = There is no column { $column }. The list has { $columns }.
list-no-line = Line { $line } is empty, or it holds the headings.
# Row and Desk are headings in the file, and are not translated.
list-not-a-chart = This is not a plan file or an exported chart. An exported chart begins with the columns Row and Desk.
# $cause is one or more whole sentences. $others is a list of line numbers.
list-at-lines =
    { $count ->
        [one] Line { $line }: { $cause } There is also a mistake on line { $others }.
       *[other] Line { $line }: { $cause } There are also mistakes on lines { $others }.
    }
list-open-quote = A quotation mark opens a cell, but no quotation mark closes the cell.
list-extra-cells =
    There are more cells than headings. If a name or a number has a comma in it, put quotation marks around it.
list-uncalculated =
    The formulas in this file were never calculated. Open the file in a spreadsheet program and save it again.
list-error-cell = A cell holds the spreadsheet error { $code }.
list-no-name = The name is missing. Fill it in, or leave the line out.
list-long-name = The name is longer than the limit of { $limit } characters.
list-no-years = { $name } has no years of service, and the rules need them.
list-failed-years = The years of service for { $name } cannot be read. { $cause }
list-years-not-a-number = The years of service for { $name } must be a number, such as 3 or 0.5.
list-negative-years = The years of service for { $name } cannot be less than 0.
list-too-many-years = The years of service for { $name } are over the limit of { $limit }.
list-start-not-a-date = The start date for { $name } must be a date, such as 2021-06-14.
list-bad-place = The cell in the { $column } column must be a whole number from 1 to { $limit }.
list-needed-cell = The rules need the column { $column }. { $cause }
list-not-days =
    The days of { $names } in the column { $column } are not clear. Write them like “Mon-Wed” or “Tue, Thu”, or leave the cell empty for every day.
list-not-a-number = The cell in the column { $column } is not a number. A rule needs a number there.
list-unclear-number =
    The number in the column { $column } could be thousands or decimals, like 52,000. A rule uses this number, so write it as 52000 or 52.0.
list-repeated-id = This person has the same ID as the person on line { $first }.

## Sheets and tables

# The name of a table that has no title.
list-table-from-line = From line { $line }
list-hidden-columns =
    The sheet’s hidden columns were left out. You can include them under Columns, or with --hidden-columns.
list-one-sheet = The file has several sheets. Only the sheet { $sheet } was read.

## Lines that were left out

# In these reasons, "it" is a line of the list.
list-reason-title = It looks like a title.
list-reason-headings = It repeats the headings.
list-reason-group = It is the heading of a group.
list-reason-total = It looks like a total.
list-reason-comment = It looks like a comment.
list-reason-placeholder = It does not look like a real person.
list-reason-nameless = It has no name.
list-reason-hidden = It is a hidden row.
list-reason-other-table = It belongs to another table.
list-reason-repeat = It repeats a person.
list-reason-chosen = You left it out.
list-reason-maybe-heading = It could be a person or a heading.
list-reason-maybe-repeat = It may be the same person again.
# In these notes, $lines is a list such as: 3 ("Total") and 9.
list-left-out-title =
    { $count ->
        [one] Line { $lines } was left out, because it looks like a title.
       *[other] Lines { $lines } were left out, because each looks like a title.
    }
list-left-out-headings =
    { $count ->
        [one] Line { $lines } was left out, because it repeats the headings.
       *[other] Lines { $lines } were left out, because each repeats the headings.
    }
list-left-out-group =
    { $count ->
        [one] Line { $lines } was left out, because it is the heading of a group.
       *[other] Lines { $lines } were left out, because each is the heading of a group.
    }
list-left-out-total =
    { $count ->
        [one] Line { $lines } was left out, because it looks like a total.
       *[other] Lines { $lines } were left out, because each looks like a total.
    }
list-left-out-comment =
    { $count ->
        [one] Line { $lines } was left out, because it looks like a comment.
       *[other] Lines { $lines } were left out, because each looks like a comment.
    }
list-left-out-placeholder =
    { $count ->
        [one] Line { $lines } was left out, because it does not look like a real person.
       *[other] Lines { $lines } were left out, because each does not look like a real person.
    }
list-left-out-nameless =
    { $count ->
        [one] Line { $lines } was left out, because it has no name.
       *[other] Lines { $lines } were left out, because each has no name.
    }
list-left-out-hidden =
    { $count ->
        [one] Line { $lines } was left out, because it is a hidden row.
       *[other] Lines { $lines } were left out, because each is a hidden row.
    }
list-left-out-other-table =
    { $count ->
        [one] Line { $lines } was left out, because it belongs to another table.
       *[other] Lines { $lines } were left out, because each belongs to another table.
    }
list-left-out-repeat =
    { $count ->
        [one] Line { $lines } was left out, because it repeats a person.
       *[other] Lines { $lines } were left out, because each repeats a person.
    }
list-left-out-maybe-heading =
    { $count ->
        [one] Line { $lines } was left out, because it could be a person or a heading.
       *[other] Lines { $lines } were left out, because each could be a person or a heading.
    }
list-left-out-maybe-repeat =
    { $count ->
        [one] Line { $lines } was left out, because it may be the same person again.
       *[other] Lines { $lines } were left out, because each may be the same person again.
    }

## Encodings

# The last item of a long list: "Al, Bo and 3 more".
list-more = { $count } more
list-encoding-sample =
    The file was read in the { $encoding } encoding, which gives { $name }. If that looks wrong, choose another encoding under Columns, or with --encoding.
list-encoding =
    The file was read in the { $encoding } encoding. If any letters look wrong, choose another encoding under Columns, or with --encoding.

## Headings

list-headings-guessed =
    Line { $line } was read as the headings. If it is a person, change that under Columns, or with --seat-line { $line }.

## Text files

list-line-range = lines { $first } to { $last }
list-joined-lines =
    Quotation marks join several lines into one person: { $lines }. If these lines are different people, remove the quotation marks.
