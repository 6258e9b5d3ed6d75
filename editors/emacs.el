;;; emacs.el --- Sledlens for lsp-mode, beside clangd or rust-analyzer  -*- lexical-binding: t -*-

;;; Commentary:

;; In init.el:
;;
;;   (load "/path/to/sledlens/editors/emacs.el")

;;; Code:

(require 'lsp-mode)

(defconst sledlens-launcher
  (expand-file-name "../sledlens" (file-name-directory (file-truename load-file-name))))

(defun sledlens--execute (command &optional arguments)
  "Send COMMAND with ARGUMENTS to Sledlens alone.
lsp-mode would send it to clangd too, which answers with an error."
  (with-lsp-workspace (or (seq-find (lambda (workspace) (eq (lsp--workspace-server-id workspace) 'sledlens))
                                    (lsp-workspaces))
                          (user-error "Sledlens is not running in this buffer"))
    (lsp-request-async "workspace/executeCommand"
                       (list :command command :arguments (or arguments []))
                       #'ignore)))

(defun sledlens--click (command)
  "Run the COMMAND of a lens or a code action."
  (sledlens--execute (lsp:command-command command) (lsp:command-arguments? command)))

(defun sledlens (name)
  "Run the Sledlens command NAME."
  (interactive
   (list (completing-read
          "Sledlens: "
          '("clearTrace" "loadTrace" "reextract" "selectBinary" "showChanges" "status" "toggleOverlay")
          nil t)))
  (sledlens--execute (concat "sledlens." name)
                     (when (member name '("loadTrace" "selectBinary"))
                       (vector (expand-file-name (read-file-name "File: " nil nil t))))))

(setq lsp-lens-enable t)

(lsp-register-client
 (make-lsp-client
  :server-id 'sledlens
  :add-on? t
  :new-connection (lsp-stdio-connection (list sledlens-launcher "lsp"))
  :major-modes '(c-mode c++-mode objc-mode cuda-mode rust-mode rustic-mode c-ts-mode c++-ts-mode rust-ts-mode)
  :action-handlers (ht ("sledlens.showDetails" #'sledlens--click)
                       ("sledlens.showText" #'sledlens--click))))

;;; emacs.el ends here
