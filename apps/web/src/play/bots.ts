// A chunk of its own: importing the package itself on demand would load the review as well.
export { seatBots } from "@pelman/strategy";
