# Every negator, with the readers that heed it. Saved models rely on these entries.
#   phrases: cancels a phrase that follows it.
#   clauses: negates a parsed clause about the author. These make the self-belief word list `negators`.
#   traits: negates a trait that is found without a parser.
#   topics: is joined to the next word in a topic model.
not: [phrases, clauses, traits, topics]
never: [phrases, clauses, traits, topics]
no: [phrases, clauses, traits, topics]
neither: [phrases, clauses, traits, topics]
hardly: [phrases, clauses, traits, topics]
nor: [phrases, traits, topics]
without: [phrases, topics]
nobody: [phrases]
barely: [clauses, topics]
scarcely: [clauses, topics]
rarely: [topics]
seldom: [topics]
cannot: [traits]
lack: [traits]
no longer: [clauses]
by no means: [clauses]
in no way: [clauses]
far from: [clauses]
anything but: [clauses]
nowhere near: [clauses]
zero: [clauses]
