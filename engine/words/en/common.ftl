verbatim = { $text }
sentences = { $first } { $second }
list = { $most } and { $last }
