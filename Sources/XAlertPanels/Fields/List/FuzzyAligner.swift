import Glibc

/// Finds the best way to lay a term's letters over a text, both spelled in a `FuzzyAlphabet`.
///
/// The weights are fzf's, so that the order is the one its users know. Only the places that hold
/// one of the term's letters are visited.
struct FuzzyAligner: ~Copyable {
  typealias Codes = UnsafeBufferPointer<UInt8>

  private enum Kind: UInt8 {
    case space, sign, delimiter, lower, upper, digit
  }

  /// The best way to match the term up to one letter, with that letter at `place`.
  private struct Step {
    var place: Int
    var score: Int
    /// The bonus of the letter that began this run of neighbours, which the whole run earns.
    var runBonus: Int
    var previous: Int
  }

  private static var letterScore: Int { 16 }
  private static var gapCost: Int { 3 }
  private static var leastRunBonus: Int { 4 }
  private static var wordBonus: Int { 8 }
  /// Bounds the work on a huge row that repeats the term's letters.
  private static var mostSteps: Int { 4096 }

  private let steps: UnsafeMutablePointer<Step>
  private let kinds: UnsafeMutablePointer<Kind>
  private var best: Int = 0

  init(longestTerm: Int) {
    steps = .allocate(capacity: max(longestTerm, FuzzyAligner.mostSteps))
    kinds = .allocate(capacity: 256)
    for code in 0..<256 { kinds[code] = FuzzyAligner.kind(of: UInt8(code)) }
  }

  deinit {
    steps.deallocate()
    kinds.deallocate()
  }

  /// The places of the letters that the last `score` matched, last first.
  var places: [Int] {
    var (places, step) = ([Int](), best)
    while step >= 0 {
      places.append(steps[step].place)
      step = steps[step].previous
    }
    return places
  }

  /// The score, or `nil` if `searched` lacks the letters in order. `text` is that with its case.
  mutating func score(of term: [UInt8], in searched: Codes, text: Codes) -> Int? {
    guard let base = searched.baseAddress else { return nil }
    func find(_ letter: UInt8, from start: Int) -> Int? {
      memchr(base + start, Int32(letter), searched.count - start).map {
        UnsafeRawPointer($0) - UnsafeRawPointer(base)
      }
    }
    let mostPlaces = max(1, FuzzyAligner.mostSteps / term.count)
    // The steps of the letter before are those from `earlier` up to `first`.
    var (earlier, first, count) = (0, 0, 0)
    for letter in term {
      var next = find(letter, from: first == 0 ? 0 : steps[earlier].place + 1)
      guard next != nil else { return nil }
      // Of the steps that leave a gap, the one that has lost least by now.
      var leader = -1
      best = count
      while let place = next, count - first < mostPlaces {
        let bonus = bonus(at: place, in: text)
        var step = Step(place: place, score: 2 * bonus, runBonus: bonus, previous: -1)
        while earlier < first, steps[earlier].place < place - 1 {
          if leader < 0
            || steps[earlier].score + steps[earlier].place >= steps[leader].score
              + steps[leader].place
          {
            leader = earlier
          }
          earlier += 1
        }
        if leader >= 0 {
          let cost = FuzzyAligner.gapCost + place - steps[leader].place - 2
          (step.score, step.previous) = (max(0, steps[leader].score - cost) + bonus, leader)
        }
        if earlier < first, steps[earlier].place == place - 1 {
          let before = steps[earlier]
          let startsWord = bonus >= FuzzyAligner.wordBonus && bonus > before.runBonus
          let runBonus = startsWord ? bonus : before.runBonus
          let score = before.score + max(bonus, runBonus, FuzzyAligner.leastRunBonus)
          if leader < 0 || score >= step.score {
            step = Step(place: place, score: score, runBonus: runBonus, previous: earlier)
          }
        }
        step.score += FuzzyAligner.letterScore
        steps[count] = step
        if step.score > steps[best].score { best = count }
        count += 1
        // For a lone letter, the first start of a word is as good as any.
        if term.count == 1, bonus >= FuzzyAligner.wordBonus { break }
        next = find(letter, from: place + 1)
      }
      (earlier, first) = (first, count)
    }
    return steps[best].score
  }

  private func bonus(at place: Int, in text: Codes) -> Int {
    let kind = kinds[Int(text[place])]
    switch (place == 0 ? .space : kinds[Int(text[place - 1])], kind) {
    case (_, .sign), (_, .space): return FuzzyAligner.wordBonus
    case (.space, _): return FuzzyAligner.wordBonus + 2
    case (.delimiter, _): return FuzzyAligner.wordBonus + 1
    case (.sign, _): return FuzzyAligner.wordBonus
    case (.lower, .upper), (.lower, .digit), (.upper, .digit): return FuzzyAligner.wordBonus - 1
    default: return 0
    }
  }

  private static func kind(of code: UInt8) -> Kind {
    switch Unicode.Scalar(code) {
    case "\0"..." ": .space
    case "/", ",", ":", ";", "|": .delimiter
    case "a"..."z": .lower
    case "A"..."Z": .upper
    case "0"..."9": .digit
    case _ where code < 0x80 || code == FuzzyAlphabet.otherSign: .sign
    default: code & 1 == 0 ? .lower : .upper
    }
  }
}
