extension ValueText {
  /// An X window's id, in decimal or after `0x`. Anything else gives a warning about `flag` and
  /// none, since the question can be asked without its parent. Empty and 0 stand for none.
  package static func window(_ text: String, givenTo flag: String) -> UInt32? {
    let digits = text.asTyped.lowercased()
    let id = digits.hasPrefix("0x") ? UInt32(digits.dropFirst(2), radix: 16) : UInt32(digits)
    if id == nil, !digits.isEmpty {
      Output.warn(
        "\(flag) is not a window's id: '\(text)'; give one such as 0x1e00004")
    }
    return id == 0 ? nil : id
  }
}
