import XAlertCore

/// One page of a wizard. It is passed over if it has fields and all of them are hidden.
public struct AlertPage: Sendable {
  public var title: String
  public var message: StyledText
  public var fields: [AlertField]
  /// Whether it shows, if that does not follow from its fields.
  var isOnRoute: Bool?

  /// A page whose text is shown literally.
  public init(_ title: String = "", message: String = "", fields: [AlertField] = []) {
    self.title = title
    self.message = StyledText(message)
    self.fields = fields
  }
}
