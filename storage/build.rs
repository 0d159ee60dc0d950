fn main() {
    // Migrations are embedded, and Cargo cannot see that a new file is one.
    println!("cargo::rerun-if-changed=../migrations");
}
