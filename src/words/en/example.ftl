### The example game, which only the tests play.

example-title = Odd One Out
example-tagline = Find the odd number.
example-goal = All of these numbers are even, except one. Choose that one.
example-easy = Four numbers
example-hard = Eight numbers
example-points = Points for stars
example-found = You found it
example-summary =
    { $count ->
        [one] { $count } mistake so far
       *[other] { $count } mistakes so far
    }
