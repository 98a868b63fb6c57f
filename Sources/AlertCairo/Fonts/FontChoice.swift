import CPango

/// One font of fontconfig's answer to a question, in words that outlast the process.
struct FontChoice {
  /// The question's key.
  let key: String
  /// Its place in the answer, from 0.
  let rank: Int
  let file: String
  /// Its file and its index there, which name its characters in the cache.
  let face: String
  /// How to draw it, as a fontconfig name.
  let pattern: String
  /// Those of its characters that a font of an earlier rank has too, and so takes.
  let taken: String
}

/// A set of characters in fontconfig's form.
final class CharacterSet {
  let pointer: OpaquePointer?

  /// Takes over one reference.
  init(owning pointer: OpaquePointer?) {
    self.pointer = pointer
  }

  convenience init(of pattern: OpaquePointer?) {
    var found: OpaquePointer?
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &found)
    self.init(owning: found.map { FcCharSetCopy($0) } ?? FcCharSetCreate())
  }

  convenience init(name: String) {
    let pattern = FcNameParse(name)
    defer { pattern.map(FcPatternDestroy) }
    self.init(of: pattern)
  }

  deinit { FcCharSetDestroy(pointer) }

  var name: String {
    let pattern = FcPatternCreate()
    defer { FcPatternDestroy(pattern) }
    FcPatternAddCharSet(pattern, FC_CHARSET, pointer)
    return FontChoice.name(of: pattern)
  }

  func contains(_ scalar: Unicode.Scalar) -> Bool { FcCharSetHasChar(pointer, scalar.value) != 0 }
}

extension FontChoice {
  init?(key: String, rank: Int, pattern whole: OpaquePointer?, taken: CharacterSet) {
    var (path, index): (UnsafeMutablePointer<FcChar8>?, Int32) = (nil, 0)
    FcPatternGetInteger(whole, FC_INDEX, 0, &index)
    guard FcPatternGetString(whole, FC_FILE, 0, &path) == FcResultMatch, let path else {
      return nil
    }
    // Fontconfig would write these to six digits, which could move a pixel.
    var (exact, size, matrix): (String, Double, UnsafeMutablePointer<FcMatrix>?) = ("", 0, nil)
    if FcPatternGetDouble(whole, FC_PIXEL_SIZE, 0, &size) == FcResultMatch {
      exact += ":pixelsize=\(size)"
    }
    var count: Int32 = 0
    while FcPatternGetMatrix(whole, FC_MATRIX, count, &matrix) == FcResultMatch,
      let cells = matrix?.pointee
    {
      exact += ":matrix=\(cells.xx) \(cells.xy) \(cells.yx) \(cells.yy)"
      count += 1
    }
    let rest = FcPatternDuplicate(whole)
    defer { FcPatternDestroy(rest) }
    for part in [FC_PIXEL_SIZE, FC_MATRIX, FC_CHARSET, FC_LANG] { FcPatternDel(rest, part) }
    let file = String(cString: path)
    self.init(
      key: key, rank: rank, file: file, face: "\(index & 0xFFFF) \(file)",
      pattern: FontChoice.name(of: rest) + exact, taken: taken.name)
  }

  fileprivate static func name(of pattern: OpaquePointer?) -> String {
    guard let name = FcNameUnparse(pattern) else { return "" }
    defer { FcStrFree(name) }
    return String(cString: name)
  }
}
