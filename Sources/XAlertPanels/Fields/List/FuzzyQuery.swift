/// What was typed into a fuzzy filter: terms, each of whose letters a text must hold in order.
/// A term with a capital minds case. Accents never matter.
package struct FuzzyQuery: Sendable {
  /// A row that matches. The better of two is the smaller: by score, then length, then place.
  package struct Match: Comparable, Sendable {
    fileprivate let key: UInt64

    fileprivate init(row: Int, score: Int, length: Int) {
      let rank =
        UInt64(UInt16.max - UInt16(clamping: score)) << 16 | UInt64(UInt16(clamping: length))
      key = rank << 32 | UInt64(row)
    }

    package var row: Int { Int(key & 0xFFFF_FFFF) }
    fileprivate var length: Int { Int(key >> 32 & 0xFFFF) }
    package static func < (left: Match, right: Match) -> Bool { left.key < right.key }
  }

  fileprivate typealias Term = (letters: [UInt8], mindsCase: Bool)

  private let alphabet: FuzzyAlphabet
  private let terms: [Term]
  private let length: Int

  package init(_ query: String) {
    var letters: [UInt8] = []
    let alphabet = FuzzyAlphabet(query: query)
    SearchText.spell(query) { letter, _ in letters.append(alphabet.code(for: letter)) }
    (self.alphabet, length) = (
      alphabet, letters.drop { $0 <= 0x20 }.reversed().drop { $0 <= 0x20 }.count
    )
    terms = letters.split { $0 <= 0x20 }.map { term in
      (Array(term), term.contains { FuzzyAlphabet.lowercased($0) != $0 })
    }
  }

  /// Those of `rows` that match, best first.
  package func matches(among rows: Range<Int>, text: (Int) -> String) -> [Match] {
    guard !terms.isEmpty else { return rows.map { Match(row: $0, score: 0, length: 0) } }
    var aligner = makeAligner()
    var spelling = Spelling()
    var found: [Match] = []
    found.reserveCapacity(rows.count)
    rows: for row in rows {
      spelling.load(text(row), in: alphabet)
      var total = 0
      for term in terms {
        guard let score = spelling.score(of: term, by: &aligner) else { continue rows }
        total += score
      }
      found.append(Match(row: row, score: total, length: spelling.trimmedLength))
    }
    return FuzzyQuery.sorted(found)
  }

  /// The rows among `matches` that hold nothing but the query's letters.
  func wholeRows(in matches: [Match]) -> [Int] { matches.filter { $0.length == length }.map(\.row) }

  /// The UTF-8 ranges of the matched letters in `text`, which must be printable, in order.
  package func marks(in text: String) -> [Range<Int>] {
    var aligner = makeAligner()
    var spelling = Spelling()
    var (places, offsets) = (Set<Int>(), [Int]())
    spelling.load(text, in: alphabet)
    for term in terms {
      guard spelling.score(of: term, by: &aligner) != nil else { return [] }
      places.formUnion(aligner.places)
    }
    SearchText.spell(text) { _, offset in offsets.append(offset) }
    return places.sorted().reduce(into: []) { ranges, place in
      // Both letters of a ligature start where it does.
      let start = offsets[place]
      let end = offsets[place...].first { $0 > start } ?? text.utf8.count
      let joins = ranges.last.map { $0.upperBound >= start } == true
      ranges.append((joins ? ranges.removeLast().lowerBound : start)..<end)
    }
  }

  private func makeAligner() -> FuzzyAligner {
    FuzzyAligner(longestTerm: terms.map(\.letters.count).max() ?? 0)
  }

  /// A radix sort of the ranks, several times as quick as comparing. The rows are in order already.
  private static func sorted(_ matches: [Match]) -> [Match] {
    var (source, target) = (matches, matches)
    for shift in stride(from: UInt64(32), to: 64, by: 8) {
      var starts = [Int](repeating: 0, count: 257)
      for match in source { starts[Int(match.key >> shift & 0xFF) + 1] += 1 }
      if starts.contains(source.count) { continue }
      for digit in 1...256 { starts[digit] += starts[digit - 1] }
      for match in source {
        let digit = Int(match.key >> shift & 0xFF)
        target[starts[digit]] = match
        starts[digit] += 1
      }
      swap(&source, &target)
    }
    return source
  }
}

/// One text at a time in a `FuzzyAlphabet`, with its case and without, in memory that is used again.
private struct Spelling: ~Copyable {
  private var memory: UnsafeMutablePointer<UInt8> = .allocate(capacity: 512)
  private var room: Int = 256
  private var count: Int = 0

  deinit { memory.deallocate() }

  private var cased: FuzzyAligner.Codes { FuzzyAligner.Codes(start: memory, count: count) }
  func score(of term: FuzzyQuery.Term, by aligner: inout FuzzyAligner) -> Int? {
    let searched = FuzzyAligner.Codes(start: memory + (term.mindsCase ? 0 : room), count: count)
    return aligner.score(of: term.letters, in: searched, text: cased)
  }

  var trimmedLength: Int {
    var (start, end) = (0, count)
    while start < end, memory[start] <= 0x20 { start += 1 }
    while start < end, memory[end - 1] <= 0x20 { end -= 1 }
    return end - start
  }

  mutating func load(_ text: String, in alphabet: FuzzyAlphabet) {
    var text = text
    count = text.utf8.count
    if count > room { grow() }
    text.withUTF8 { if let base = $0.baseAddress { memory.update(from: base, count: $0.count) } }
    if SearchText.foldASCII(cased, into: .init(start: memory + room, count: count)) { return }
    // Locals stay in registers, which counts for more here than anything else.
    let (cased, lowered, room) = (memory, memory + room, room)
    var length = 0
    SearchText.spell(text) { letter, _ in
      let code = alphabet.code(for: letter)
      if length < room { (cased[length], lowered[length]) = (code, FuzzyAlphabet.lowercased(code)) }
      length += 1
    }
    count = length
    // A text may spell out to more letters than it has bytes.
    guard count > room else { return }
    grow()
    load(text, in: alphabet)
  }

  private mutating func grow() {
    memory.deallocate()
    (memory, room) = (.allocate(capacity: 4 * count), 2 * count)
  }
}
