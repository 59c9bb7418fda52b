verbatim = { $text }
sentences = { $first } { $second }
list = { PARTICLE($most, pair: "과/와") } { $last }
