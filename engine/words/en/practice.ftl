cards-gone = Those cards have gone.
folder-in-use = { $folder } holds other files. Export to a new or empty folder.
cannot-export = Cannot write in { $folder }: { $cause }. Choose another folder.
