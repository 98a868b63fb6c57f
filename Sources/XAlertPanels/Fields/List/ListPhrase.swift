/// What a list that was filled from a stream says of itself.
package enum ListPhrase: String, Phrases {
  case itemCount = "Items: %s"
  case cutShort = "Stopped reading. Items: %s"
}
