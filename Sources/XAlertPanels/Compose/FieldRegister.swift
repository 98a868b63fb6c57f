/// The fields that a form has had. Each keeps its id while labels change, and one that an `if` has
/// taken away keeps what was typed.
struct FieldRegister {
  private struct Key: Hashable {
    let path: AnyKeyPath
    /// How many fields before it edit the same part.
    let turn: Int
  }

  private var ids: [Key: String] = [:]
  private var fields: [AlertField] = []

  /// The id of a field for `path`. `taken` has those of the fields before it.
  mutating func id(of path: AnyKeyPath, turn: Int, label: String, taken: Set<String>) -> String {
    let key = Key(path: path, turn: turn)
    if let id = ids[key], !taken.contains(id) { return id }
    let (known, stem) = (taken.union(ids.values), label.isEmpty ? "field" : label)
    let id = (1...).lazy.map { $0 == 1 ? stem : "\(stem) \($0)" }.first { !known.contains($0) }
    ids[key] = id
    return id ?? stem
  }

  /// Takes the form's fields, and returns the earlier ones that are not among them, hidden.
  mutating func departed(from present: [AlertField]) -> [AlertField] {
    let names = Set(present.map(\.id))
    let room = max(0, Alert.fieldLimit - present.count)
    var gone = Array(fields.filter { !names.contains($0.id) }.prefix(room))
    for place in gone.indices { gone[place].isHidden = true }
    fields = present + gone
    return gone
  }
}
