import AlertCore

extension Alert {
  /// The most text that an alert shows, in bytes of UTF-8.
  public static let textLimit: Int = 1 << 20
  /// The most buttons that an alert has.
  public static let buttonLimit: Int = 32

  func validate() throws(AlertError) {
    guard max(title.utf8.count, message.string.utf8.count) <= Alert.textLimit else {
      throw AlertError(.invalid, "the text is longer than the limit of 1 MiB; shorten it")
    }
    guard buttons.count <= Alert.buttonLimit else {
      throw AlertError(
        .invalid, "\(buttons.count) buttons are past the limit of \(Alert.buttonLimit); use a list")
    }
    if let timeoutButton, !buttons.contains(where: { $0.label == timeoutButton }) {
      throw AlertError(
        .invalid,
        "there is no button '\(timeoutButton)' to press on timeout; name one of the alert's")
    }
  }
}
