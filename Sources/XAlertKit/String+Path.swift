import AlertSupport

extension String {
  /// The bytes of a path that a picker answered with, and a zero after them, for `open` and its kin.
  /// Unlike the string's own UTF-8, they are right for a name that is not valid text too.
  public var pathBytes: [CChar] { systemString }
}
