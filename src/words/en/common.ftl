### Words that several parts of the program share.

## Joining messages

words-sentences = { $first } { $next }
words-list = { $first } and { $last }
