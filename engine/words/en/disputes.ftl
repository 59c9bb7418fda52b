## What people entered

undone = Undone: { $entry }.
entry-struck = striking out “{ $event }”
entry-ruled = the ruling “{ $event }”
entry-counts = the counts ({ $counts })
entry-switched = the house rule “{ $rule }”
entry-described = what was said about { $name }
